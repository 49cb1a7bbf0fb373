import { memo, type ReactNode, useRef } from 'react';
import { useTranslations } from 'use-intl';
import { Glyph } from './glyph';
import type { Action, PieceControls } from './use-piece-controls';
import './touch-controls.css';

const HANDS = [
  ['left', 'right'],
  ['turn', 'fall', 'drop'],
] as const;
const CLICK_FOLLOWS_POINTER_MS = 500;

export const TouchControls = memo(function TouchControls({
  press,
  release,
}: PieceControls): ReactNode {
  const t = useTranslations('tetri');
  const pointerEndedAt = useRef(-Infinity);
  // A keyboard or a screen reader sends a click with no pointer before it.
  const click = (action: Action, at: number): void => {
    if (at - pointerEndedAt.current < CLICK_FOLLOWS_POINTER_MS) return;
    press(action);
    release(action);
  };
  return HANDS.map((actions, hand) => (
    <div key={hand} className="tetri-hand">
      {actions.map((action) => (
        <button
          key={action}
          className={`button tetri-${action}${action === 'drop' ? ' primary' : ''}`}
          aria-label={t(`actions.${action}`)}
          onPointerDown={() => press(action)}
          onPointerUp={({ timeStamp }) => {
            pointerEndedAt.current = timeStamp;
            release(action);
          }}
          onPointerLeave={() => release(action)}
          // Or a slow tap on "Drop" would also click the choice that appears under the finger.
          onTouchEnd={(event) => event.preventDefault()}
          onContextMenu={(event) => event.preventDefault()}
          onClick={({ timeStamp }) => click(action, timeStamp)}
        >
          <Glyph name={action} />
          {(action === 'drop' || action === 'turn') && (
            <kbd aria-hidden="true">{t(`keyCaps.${action}`)}</kbd>
          )}
        </button>
      ))}
    </div>
  ));
});
