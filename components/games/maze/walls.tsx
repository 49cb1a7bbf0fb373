import { memo, type ReactNode } from 'react';
import {
  type Board,
  CELLS,
  columnOf,
  COLUMNS,
  neighbour,
  rowOf,
  ROWS,
} from '@/lib/games/maze/board';

const TILES = CELLS.filter((cell) => (columnOf(cell) + rowOf(cell)) % 2 === 1)
  .map((cell) => `M${columnOf(cell)} ${rowOf(cell)}h1v1h-1z`)
  .join('');

function wallPath(board: Board): string {
  const inner = CELLS.map((cell) => {
    const [x, y] = [columnOf(cell), rowOf(cell)];
    const right = neighbour(board, cell, 'right') === null ? `M${x + 1} ${y}v1` : '';
    return right + (neighbour(board, cell, 'down') === null ? `M${x} ${y + 1}h1` : '');
  });
  return `M0 ${ROWS}V0H${COLUMNS}${inner.join('')}`;
}

export const Walls = memo(function Walls({ board }: { board: Board }): ReactNode {
  const path = wallPath(board);
  return (
    <svg className="maze-walls" viewBox={`0 0 ${COLUMNS} ${ROWS}`} aria-hidden="true">
      <rect width={COLUMNS} height={ROWS} fill="var(--board)" />
      <path d={TILES} fill="var(--board-tile)" />
      <path className="maze-wall" d={path} stroke="var(--wall-edge)" transform="translate(0 .06)" />
      <path className="maze-wall" d={path} stroke="var(--wall)" />
    </svg>
  );
});
