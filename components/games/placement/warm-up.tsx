import { type ReactNode, useRef, useState } from 'react';
import { digitOf, useKeys, useSteady } from '@/components/player/keys';
import { usePlayer } from '@/components/player/player-context';
import { useFocusWhen } from '@/components/question/answer-entry';
import { NumberPad } from '@/components/question/number-pad';
import type { CopyMove } from '@/lib/games/placement/state';

interface CopyEntryProps {
  number: string;
  label: string;
  live: boolean;
  onCopied(move: CopyMove): void;
}

/** A wrong key does nothing, so the warm-up cannot be failed. */
export function CopyEntry({ number, label, live, onCopied }: CopyEntryProps): ReactNode {
  const { now } = usePlayer();
  const [shownAt] = useState(now);
  const firstKeyMs = useRef(0);
  const [typed, setTyped] = useState('');
  const input = useFocusWhen<HTMLInputElement>(live);

  function change(digits: string): void {
    if (digits === '' || !number.startsWith(digits)) return;
    if (typed === '') firstKeyMs.current = now() - shownAt;
    setTyped(digits);
    if (digits === number) onCopied({ type: 'copy', firstKeyMs: firstKeyMs.current });
  }
  const press = useSteady((key: string) => change(typed + key));
  useKeys(live, (event) => {
    const digit = digitOf(event);
    if (digit && !event.repeat) press(digit);
    return digit !== undefined;
  });

  return (
    <>
      <p className="sum placement-copy">
        <span>{number}</span>
        <span aria-hidden="true"> → </span>
        <span className="blank">
          <input
            ref={input}
            aria-label={label}
            inputMode="none"
            autoComplete="off"
            disabled={!live}
            value={typed}
            onChange={({ currentTarget }) => {
              const { value } = currentTarget;
              if (!number.startsWith(value)) currentTarget.value = typed;
              change(value);
            }}
          />
        </span>
      </p>
      {live && <NumberPad onKey={press} />}
    </>
  );
}
