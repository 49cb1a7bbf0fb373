import { memo, type ReactNode } from 'react';
import { boundsOf, cellsOf, type Piece, type Shape } from '@/lib/games/tetri/pieces';
import { EMPTY, STREWN } from '@/lib/games/tetri/well';

/** The side of a block, in the units of every drawing here. */
export const CELL = 10;

// Each shape has its own emblem, so that none is told by colour alone.
const LOOKS: Record<string, { fill: string; emblem: string }> = {
  I: { fill: 'var(--candy-4)', emblem: 'M3 4.2h4M3 6.2h4' },
  J: { fill: 'var(--candy-5)', emblem: 'M5 3.1l2.1 2.1L5 7.3 2.9 5.2z' },
  L: { fill: 'var(--candy-2)', emblem: 'M5 3.3l2.1 3.6H2.9z' },
  O: { fill: 'var(--candy-6)', emblem: 'M3.1 5.2a1.9 1.9 0 1 0 3.8 0 1.9 1.9 0 0 0-3.8 0' },
  S: { fill: 'var(--candy-3)', emblem: 'M2.7 5.9q1.1-3 2.3-.7t2.3-.7' },
  T: { fill: 'var(--candy-1)', emblem: 'M5 3.2v4M3 5.2h4' },
  Z: { fill: 'var(--candy-7)', emblem: 'M3.4 3.6h3.2v3.2H3.4z' },
  [STREWN]: { fill: '#a3a7b3', emblem: 'M3 3.4l2 1.4-.8 2.2M5 4.8l2.2-.6' },
};

function Block({ mark, column, row }: { mark: string; column: number; row: number }): ReactNode {
  const look = LOOKS[mark];
  return (
    <g className="tetri-block" transform={`translate(${column * CELL} ${row * CELL})`}>
      <rect x="0.4" y="0.4" width="9.2" height="9.2" rx="1.8" fill={look?.fill} />
      <path className="tetri-shine" d="M1.7 4V2.6q0-.9.9-.9H6" />
      <path className="tetri-emblem" d={look?.emblem} />
    </g>
  );
}

export const LineOfBlocks = memo(function LineOfBlocks({
  line,
  row,
}: {
  line: string;
  row: number;
}): ReactNode {
  return [...line].map(
    (mark, column) =>
      mark !== EMPTY && <Block key={column} mark={mark} column={column} row={row} />,
  );
});

export function PieceBlocks({ piece }: { piece: Piece }): ReactNode {
  return cellsOf(piece).map(([column, row], index) => (
    <Block key={index} mark={piece.shape} column={column} row={row} />
  ));
}

/** One shape on its own, in the middle of a box that holds the longest. */
export const ShapePicture = memo(function ShapePicture({
  shape,
  label,
}: {
  shape: Shape;
  label: string;
}): ReactNode {
  const piece = { shape, turns: 0, column: 0, row: 0 };
  const { left, right, top, bottom } = boundsOf(piece);
  const corner = `${((left + right - 3) * CELL) / 2} ${((top + bottom - 1) * CELL) / 2}`;
  return (
    <svg viewBox={`${corner} ${4 * CELL} ${2 * CELL}`} role="img" aria-label={label}>
      <PieceBlocks piece={piece} />
    </svg>
  );
});
