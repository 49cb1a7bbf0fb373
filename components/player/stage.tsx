import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { GameUi } from '@/components/games/game-ui';
import { isOnControl, useKeys } from './keys';
import type { RoundSession, RoundSnapshot } from './round-session';

interface StageProps {
  ui: GameUi;
  session: RoundSession;
  snapshot: RoundSnapshot;
  onSuspend(): void;
}

function wouldScroll(event: KeyboardEvent): boolean {
  const isInField =
    event.target instanceof Element && event.target.matches('input, select, textarea');
  return (
    !isInField && (event.key.startsWith('Arrow') || (event.key === ' ' && !isOnControl(event)))
  );
}

/** Holds the game's board, and the keyboard with it. */
export function Stage({ ui: { Board }, session, snapshot, onSuspend }: StageProps): ReactNode {
  const stage = useRef<HTMLElement>(null);
  useKeys(true, wouldScroll);
  // Whenever the focused control has gone, as "Start" and each question do, keys must still land here.
  useLayoutEffect(() => {
    if (document.activeElement === document.body && document.hasFocus()) {
      stage.current?.focus({ preventScroll: true });
    }
  });
  return (
    <main className="stage" ref={stage} tabIndex={-1}>
      <Board
        state={snapshot.state}
        play={session.play}
        waiting={snapshot.waiting}
        live={!snapshot.finished}
        resumed={session.round.moveCount > 0}
        suspend={onSuspend}
      />
    </main>
  );
}
