import { memo, type ReactNode } from 'react';
import { Mascot } from '@/components/ui/mascot';
import type { TetriState } from '@/lib/games/tetri/state';
import { HEIGHT } from '@/lib/games/tetri/well';
import { Facts } from './facts';
import { GoalFact } from './goal';

// Steering changes none of these figures.
export const Scoreboard = memo(
  function Scoreboard({ state }: { state: TetriState }): ReactNode {
    return (
      <Facts state={state} names={['score', 'level', 'linesToGo']}>
        {!state.settings.ignoresGoal && <GoalFact state={state} />}
      </Facts>
    );
  },
  ({ state: old }, { state }) =>
    old.well === state.well && old.quiz === state.quiz && old.score === state.score,
);

/** Watches the piece fall, and hops for every line and every right answer. */
export function Buddy({ state: { piece, lines, quiz } }: { state: TetriState }): ReactNode {
  return (
    <div key={lines + quiz.rightFirstTry} className="tetri-buddy">
      <Mascot gaze={[1, (2 * piece.row) / HEIGHT - 1]} />
    </div>
  );
}
