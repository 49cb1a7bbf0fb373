import { memo, type ReactNode } from 'react';
import { cellsOf, type Piece } from '@/lib/games/tetri/pieces';
import type { Landing, TetriState } from '@/lib/games/tetri/state';
import { COLUMNS, dropped, HEIGHT, WIDTH } from '@/lib/games/tetri/well';
import { CELL, LineOfBlocks, PieceBlocks } from './blocks';
import { LandingEffects } from './landing-effects';
import './blocks.css';
import './well.css';

const RIM = 2;
const [INNER_WIDTH, INNER_HEIGHT] = [WIDTH * CELL, HEIGHT * CELL];
const VIEW_BOX = `${-RIM} ${-RIM} ${INNER_WIDTH + 2 * RIM} ${INNER_HEIGHT + 2 * RIM}`;
const STRIPES = COLUMNS.filter((column) => column % 2 === 1)
  .map((column) => `M${column * CELL} 0h${CELL}v${INNER_HEIGHT}h${-CELL}z`)
  .join('');

/** How many rows the line now at `row` has just come down. */
function rowsFallen(row: number, landing: Landing | null): number {
  if (landing?.levelBonus !== null) return 0;
  return landing.erased.reduceRight((fallen, erased) => fallen + Number(erased >= row - fallen), 0);
}

// A layer of its own, so that steering redraws four blocks and not a hundred.
const Stack = memo(function Stack(
  props: Pick<TetriState, 'well' | 'landing' | 'lines' | 'level'>,
): ReactNode {
  return (
    <svg viewBox={VIEW_BOX} aria-hidden="true">
      <rect
        className="tetri-rim"
        x={-RIM / 2}
        y={-RIM / 2}
        width={INNER_WIDTH + RIM}
        height={INNER_HEIGHT + RIM}
        rx="2.5"
        strokeWidth={RIM}
      />
      <path d={STRIPES} fill={`var(--candy-${((props.level + 2) % 7) + 1})`} opacity="0.13" />
      {props.well.map((line, row) => (
        <g
          key={`${row} ${props.lines}`}
          className={`tetri-fallen-${rowsFallen(row, props.landing)}`}
        >
          <LineOfBlocks line={line} row={row} />
        </g>
      ))}
    </svg>
  );
});

function Shadow({ piece }: { piece: Piece }): ReactNode {
  const squares = cellsOf(piece).map(
    ([x, y]) => `M${x * CELL + 1.2} ${y * CELL + 1.2}h7.6v7.6h-7.6z`,
  );
  return <path className="tetri-shadow" d={squares.join('')} />;
}

export function WellView({ state, label }: { state: TetriState; label: string }): ReactNode {
  const { well, piece, landing, ending, quiz } = state;
  return (
    <div className="tetri-well" role="img" aria-label={label}>
      <Stack well={well} landing={landing} lines={state.lines} level={state.level} />
      {!ending && (
        <svg viewBox={VIEW_BOX} aria-hidden="true">
          {!quiz.open && <Shadow piece={dropped(well, piece)} />}
          <g opacity={quiz.open ? 0.35 : 1}>
            <PieceBlocks piece={piece} />
          </g>
        </svg>
      )}
      {landing && !ending && (
        <svg viewBox={VIEW_BOX} aria-hidden="true">
          <LandingEffects key={state.pieces} landing={landing} />
        </svg>
      )}
    </div>
  );
}
