export const SHAPES = ['I', 'J', 'L', 'O', 'S', 'T', 'Z'] as const;
export type Shape = (typeof SHAPES)[number];

export type Cell = readonly [column: number, row: number];

/** `column` and `row` place the top left corner of the square in which the piece turns. */
export interface Piece {
  shape: Shape;
  /** Quarter turns clockwise, from 0 to 3. */
  turns: number;
  column: number;
  row: number;
}

const DRAWINGS: Record<Shape, string[]> = {
  I: ['....', '####', '....', '....'],
  J: ['#..', '###', '...'],
  L: ['..#', '###', '...'],
  O: ['##', '##'],
  S: ['.##', '##.', '...'],
  T: ['.#.', '###', '...'],
  Z: ['##.', '.##', '...'],
};

export const sizeOf = (shape: Shape): number => DRAWINGS[shape].length;

function turnedCells(shape: Shape, turns: number): Cell[] {
  if (turns > 0) {
    return turnedCells(shape, turns - 1).map(([column, row]) => [sizeOf(shape) - 1 - row, column]);
  }
  return DRAWINGS[shape].flatMap((line, row) =>
    [...line].flatMap((mark, column): Cell[] => (mark === '#' ? [[column, row]] : [])),
  );
}

export const TURNS = [0, 1, 2, 3];

const CELLS_BY_TURNS = Object.fromEntries(
  SHAPES.map((shape) => [shape, TURNS.map((turns) => turnedCells(shape, turns))]),
);

export function cellsOf({ shape, turns, column, row }: Piece): Cell[] {
  return (CELLS_BY_TURNS[shape]?.[turns] ?? []).map((cell) => [column + cell[0], row + cell[1]]);
}

/** The first and last column and row that a piece takes up. */
export function boundsOf(piece: Piece): Record<'left' | 'right' | 'top' | 'bottom', number> {
  const cells = cellsOf(piece);
  const columns = cells.map(([column]) => column);
  const rows = cells.map(([, row]) => row);
  return {
    left: Math.min(...columns),
    right: Math.max(...columns),
    top: Math.min(...rows),
    bottom: Math.max(...rows),
  };
}
