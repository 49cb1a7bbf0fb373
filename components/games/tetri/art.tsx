import type { ReactNode } from 'react';
import { LineOfBlocks, PieceBlocks } from './blocks';
import './blocks.css';

const STACK = ['I........L', 'IOO....LLL', 'IOOJ...SS#', 'I#JJ#.SS##'];

export function TetriArt(): ReactNode {
  return (
    <svg viewBox="0 0 100 62" aria-hidden="true">
      <g className="tetri-hover">
        <PieceBlocks piece={{ shape: 'T', turns: 2, column: 4, row: -0.4 }} />
      </g>
      {STACK.map((line, row) => (
        <LineOfBlocks key={row} line={line} row={row + 2.2} />
      ))}
    </svg>
  );
}
