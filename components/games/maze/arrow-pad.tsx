import { memo, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Icon } from '@/components/ui/icon';
import { DIRECTIONS } from '@/lib/games/maze/board';
import type { Steering } from './use-steering';

/** Arrow keys for thumbs, where a tall screen has room for them. */
export const ArrowPad = memo(function ArrowPad({
  press,
  release,
}: Pick<Steering, 'press' | 'release'>): ReactNode {
  const t = useTranslations('maze.directions');
  return (
    <div className="maze-arrows" onContextMenu={(event) => event.preventDefault()}>
      {DIRECTIONS.map((direction) => (
        <button
          key={direction}
          className="button"
          style={{ gridArea: direction }}
          data-direction={direction}
          aria-label={t(direction)}
          onPointerDown={() => press(direction)}
          onPointerUp={() => release(direction)}
          onPointerLeave={() => release(direction)}
          // Or the tap that reaches a prize would also click the digit that appears under the finger.
          onTouchEnd={(event) => event.preventDefault()}
          onClick={({ detail: pointerPresses }) => {
            if (pointerPresses > 0) return;
            press(direction);
            release(direction);
          }}
        >
          <Icon name="play" />
        </button>
      ))}
    </div>
  );
});
