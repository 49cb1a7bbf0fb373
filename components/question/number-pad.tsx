import { memo, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { keepFocus } from '@/components/player/keys';
import { Icon } from '@/components/ui/icon';
import './question.css';

const KEYS = ['1', '2', '3', '4', '5', 'Backspace', '6', '7', '8', '9', '0'];
const FACES: Record<string, ReactNode> = {
  Backspace: <Icon name="erase" />,
  Enter: <Icon name="check" />,
  Minus: '−',
};

interface NumberPadProps {
  lastKey?: 'Enter' | 'Minus';
  extraKeys?: readonly string[];
  isDisabled?: boolean;
  onKey(key: string): void;
}

/** Stands in for a tablet's keyboard, which would cover the game. Keys are named as a keyboard's. */
export const NumberPad = memo(function NumberPad({
  lastKey = 'Enter',
  extraKeys = [],
  isDisabled,
  onKey,
}: NumberPadProps): ReactNode {
  const t = useTranslations('question.pad');
  return (
    // The answer keeps the focus, so that the pad and the keyboard can be mixed.
    <div className="number-pad" onMouseDown={keepFocus}>
      {[...KEYS, lastKey, ...extraKeys].map((key) => (
        <button
          key={key}
          type="button"
          className="button"
          aria-label={key.length > 1 ? t(key) : undefined}
          disabled={isDisabled}
          onClick={() => onKey(key)}
        >
          {FACES[key] ?? key}
        </button>
      ))}
    </div>
  );
});
