import type { MouseEvent, ReactNode } from 'react';
import type { BoardProps } from '@/components/games/game-ui';
import { QuestionPanel } from '@/components/question/question-panel';
import { SolvedFact } from '@/components/question/solved-fact';
import { Mascot } from '@/components/ui/mascot';
import { COLUMNS, type Direction, isInTopHalf, ROWS } from '@/lib/games/maze/board';
import { showsPrizes } from '@/lib/games/maze/bonus';
import type { MazeMove, MazeState } from '@/lib/games/maze/rules';
import { closedCount, type Quiz } from '@/lib/games/quiz';
import { ownCount } from '@/lib/games/returns';
import { show } from '@/lib/questions/skills/registry';
import { ArrowPad } from './arrow-pad';
import { BonusPrize, StarsOrBonus } from './bonus-prize';
import { at, Prizes } from './prizes';
import { STEP_MS, useSteering } from './use-steering';
import { Walls } from './walls';
import './maze.css';

const GAZES: Record<Direction, [number, number]> = {
  up: [0, -1],
  right: [1, 0],
  down: [0, 1],
  left: [-1, 0],
};

/** The table, such as "×7", if the whole round keeps to one. */
function tokenLabel({ deck }: Quiz): string | undefined {
  const sums = deck
    .slice(0, ownCount(deck))
    .flatMap((question) => (question.kind === 'arithmetic' ? show(question) : []));
  const tables = new Set(sums.map(({ table }) => table));
  const signs = new Set(sums.map(({ sign }) => sign));
  if (tables.size !== 1) return undefined;
  return [...(signs.size === 1 ? signs : []), ...tables].join('');
}

export function MazeBoard(props: BoardProps<MazeMove, MazeState>): ReactNode {
  const { state, play, live, waiting } = props;
  const { board, position, objects, bonus, quiz } = state;
  const { facing, bumps, walkTo, press, release } = useSteering(props);
  const underToken =
    quiz.deck[objects.findIndex((object) => object.solved && object.cell === position)];
  const justReturned = quiz.deck[quiz.verdict?.index ?? -1];

  function walkToTap({ currentTarget, clientX, clientY }: MouseEvent): void {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const column = Math.floor(((clientX - left) / width) * COLUMNS);
    const cell = Math.floor(((clientY - top) / height) * ROWS) * COLUMNS + column;
    if (cell !== position) walkTo(cell);
  }

  return (
    <div className={quiz.open ? 'maze maze-asking' : 'maze'}>
      <div className="maze-board">
        <div onClick={walkToTap}>
          <Walls board={board} />
        </div>
        {bonus !== undefined && (
          <BonusPrize
            key={bonus}
            cell={bonus}
            isDisabled={!live || quiz.open !== null}
            walkTo={walkTo}
          />
        )}
        {showsPrizes(state) && <Prizes objects={objects} quiz={quiz} live={live} walkTo={walkTo} />}
        <div
          className="maze-cell maze-token"
          style={{ ...at(position), transitionDuration: `${STEP_MS}ms` }}
        >
          <div key={bumps} className={bumps > 0 ? 'maze-bumped' : undefined}>
            <Mascot
              label={showsPrizes(state) && !quiz.open?.isReturn ? tokenLabel(quiz) : undefined}
              gaze={facing ? GAZES[facing] : undefined}
            />
          </div>
        </div>
      </div>
      <StarsOrBonus state={state} />
      {live && <ArrowPad press={press} release={release} />}
      <div className={isInTopHalf(position) ? 'maze-question' : 'maze-question maze-question-high'}>
        {quiz.verdict?.correct !== false && <SolvedFact question={underToken} />}
        {quiz.verdict?.correct && justReturned && !underToken && (
          <div key={closedCount(quiz)} className="passing">
            <SolvedFact question={justReturned} />
          </div>
        )}
        <QuestionPanel quiz={quiz} live={live} waiting={waiting} onAnswer={play} />
      </div>
    </div>
  );
}
