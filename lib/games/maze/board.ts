import { pick, randomInteger, type RandomState, shuffled } from '@/lib/questions/random';

export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const COLUMNS = 12;
export const ROWS = 9;
export const START_CELL = 0;
const AREAS_A_SIDE = 3;
const AREA_COUNT = AREAS_A_SIDE ** 2;
const AREA_WIDTH = COLUMNS / AREAS_A_SIDE;
const AREA_HEIGHT = ROWS / AREAS_A_SIDE;
// Enough loops that a wrong turn costs a few steps, not a long way back.
const EXTRA_GAPS = 30;

/** One hex digit a cell, row by row, with a bit for each direction that is open. */
export type Board = string;

export const CELLS = Array.from({ length: COLUMNS * ROWS }, (_, cell) => cell);
export const columnOf = (cell: number): number => cell % COLUMNS;
export const rowOf = (cell: number): number => Math.floor(cell / COLUMNS);
export const isInTopHalf = (cell: number): boolean => rowOf(cell) < ROWS / 2;

const OFFSETS: Record<Direction, number> = { up: -COLUMNS, right: 1, down: COLUMNS, left: -1 };
const OPPOSITES: Record<Direction, Direction> = {
  up: 'down',
  right: 'left',
  down: 'up',
  left: 'right',
};
const bit = (direction: Direction): number => 1 << DIRECTIONS.indexOf(direction);

function areaOf(cell: number): number {
  return (
    Math.floor(rowOf(cell) / AREA_HEIGHT) * AREAS_A_SIDE + Math.floor(columnOf(cell) / AREA_WIDTH)
  );
}

/** The cell that a step leads to, or null at a wall. */
export function neighbour(board: Board, cell: number, direction: Direction): number | null {
  return parseInt(board.charAt(cell), 16) & bit(direction) ? cell + OFFSETS[direction] : null;
}

function inwardDirections(cell: number): Direction[] {
  const atEdge: Record<Direction, boolean> = {
    up: rowOf(cell) === 0,
    right: columnOf(cell) === COLUMNS - 1,
    down: rowOf(cell) === ROWS - 1,
    left: columnOf(cell) === 0,
  };
  return DIRECTIONS.filter((direction) => !atEdge[direction]);
}

/** Digs corridors through every cell, so that all can be reached, and then cuts gaps between them. */
export function digBoard(random: RandomState): Board {
  const openings = CELLS.map(() => 0);
  const open = (cell: number, direction: Direction): void => {
    const beyond = cell + OFFSETS[direction];
    openings[cell] = (openings[cell] ?? 0) | bit(direction);
    openings[beyond] = (openings[beyond] ?? 0) | bit(OPPOSITES[direction]);
  };
  const digFrom = (cell: number): void => {
    for (const direction of shuffled(random, inwardDirections(cell))) {
      if (openings[cell + OFFSETS[direction]] !== 0) continue;
      open(cell, direction);
      digFrom(cell + OFFSETS[direction]);
    }
  };
  digFrom(START_CELL);
  for (let gaps = 0; gaps < EXTRA_GAPS;) {
    const cell = randomInteger(random, 0, CELLS.length - 1);
    const direction = pick(random, inwardDirections(cell));
    if ((openings[cell] ?? 0) & bit(direction)) continue;
    open(cell, direction);
    gaps++;
  }
  return openings.map((bits) => bits.toString(16)).join('');
}

/** A cell for each object. No area gets a second until all nine have one. */
export function placeObjects(random: RandomState, count: number): number[] {
  const areas = shuffled(random, CELLS.slice(0, AREA_COUNT));
  const placed: number[] = [];
  for (let object = 0; object < count; object++) {
    const area = areas[object % AREA_COUNT];
    const isFree = (cell: number): boolean => cell !== START_CELL && !placed.includes(cell);
    placed.push(
      pick(
        random,
        CELLS.filter((cell) => areaOf(cell) === area && isFree(cell)),
      ),
    );
  }
  return placed;
}

export function findNearest(
  board: Board,
  from: number,
  isGoal: (cell: number, steps: number) => boolean,
): { cell: number; way: Direction[] } | undefined {
  const ways = new Map<number, Direction[]>([[from, []]]);
  for (const [cell, way] of ways) {
    if (isGoal(cell, way.length)) return { cell, way };
    for (const direction of DIRECTIONS) {
      const next = neighbour(board, cell, direction);
      if (next !== null && !ways.has(next)) ways.set(next, [...way, direction]);
    }
  }
  return undefined;
}

/** The shortest way to the nearest of `goals`. */
export function findWay(board: Board, from: number, goals: readonly number[]): Direction[] {
  return findNearest(board, from, (cell) => goals.includes(cell))?.way ?? [];
}

/** As someone meets them who always walks on to the nearest. */
export function inWalkingOrder(board: Board, from: number, cells: readonly number[]): number[] {
  const nearest = findNearest(board, from, (cell) => cells.includes(cell))?.cell;
  if (nearest === undefined) return [];
  const others = cells.filter((cell) => cell !== nearest);
  return [nearest, ...inWalkingOrder(board, nearest, others)];
}
