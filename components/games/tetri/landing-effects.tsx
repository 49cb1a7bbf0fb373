import { type CSSProperties, memo, type ReactNode } from 'react';
import { boundsOf, cellsOf } from '@/lib/games/tetri/pieces';
import type { Landing } from '@/lib/games/tetri/state';
import { COLUMNS, WIDTH } from '@/lib/games/tetri/well';
import { CELL } from './blocks';

const CANDIES = 7;

function Burst({ row }: { row: number }): ReactNode {
  return (
    <>
      <rect className="tetri-flash" y={row * CELL} width={WIDTH * CELL} height={CELL} rx="2" />
      {COLUMNS.map((column) => {
        const scatter = (column * 5 + row * 3) % CANDIES;
        const flight = {
          '--across': `${(column - 3.5) * 4 + scatter - 3}px`,
          '--up': `${-10 - scatter * 4}px`,
        };
        return (
          <rect
            key={column}
            className="tetri-crumb"
            style={flight as CSSProperties}
            x={column * CELL + 2}
            y={row * CELL + 2}
            width="6"
            height="6"
            rx="1.5"
            fill={`var(--candy-${scatter + 1})`}
          />
        );
      })}
    </>
  );
}

/** Everything here is invisible once its animation ends, and so always under reduced motion. */
export const LandingEffects = memo(function LandingEffects(props: { landing: Landing }): ReactNode {
  const { piece, erased, points } = props.landing;
  if (erased.length === 0) {
    const squares = cellsOf(piece).map(([x, y]) => `M${x * CELL} ${y * CELL}h10v10h-10z`);
    return <path className="tetri-thud" d={squares.join('')} />;
  }
  return (
    <>
      {erased.map((row) => (
        <Burst key={row} row={row} />
      ))}
      <text className="tetri-points" x={(WIDTH * CELL) / 2} y={(boundsOf(piece).top + 1) * CELL}>
        +{points}
      </text>
    </>
  );
});
