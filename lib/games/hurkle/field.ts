export const LAYOUTS = ['grid', 'quadrants', 'line'] as const;
export const SIDE_RANGE = { min: 4, max: 100 };

export interface Field {
  layout: (typeof LAYOUTS)[number];
  /** How many numbers each axis has. */
  side: number;
}

/** On a number line, y is always 0. */
export interface Point {
  x: number;
  y: number;
}

export type Axis = keyof Point;

/** Both ends are included. */
export interface Span {
  min: number;
  max: number;
}

export type Area = Record<Axis, Span>;

const CLUES = [
  ['south-west', 'south', 'south-east'],
  ['west', 'found', 'east'],
  ['north-west', 'north', 'north-east'],
] as const;

/** The way to go from a guess. */
export type Clue = (typeof CLUES)[number][number];

export function axesOf({ layout }: Field): Axis[] {
  return layout === 'line' ? ['x'] : ['x', 'y'];
}

export function wholeArea({ layout, side }: Field): Area {
  const min = layout === 'quadrants' ? -Math.floor(side / 2) : 0;
  const x = { min, max: min + side - 1 };
  return { x, y: layout === 'line' ? { min: 0, max: 0 } : x };
}

export const lengthOf = ({ min, max }: Span): number => max - min + 1;
export const isWithin = ({ min, max }: Span, value: number): boolean =>
  value >= min && value <= max;

export function contains(area: Area, { x, y }: Point): boolean {
  return isWithin(area.x, x) && isWithin(area.y, y);
}

export function clueFor(guess: Point, place: Point): Clue {
  return CLUES[Math.sign(place.y - guess.y) + 1]?.[Math.sign(place.x - guess.x) + 1] as Clue;
}

/** Which way a clue points along each axis: −1, 0 or 1. */
export function headingOf(clue: Clue): Point {
  const index = CLUES.flat().indexOf(clue);
  return { x: (index % 3) - 1, y: Math.floor(index / 3) - 1 };
}

export interface CluedPoint extends Point {
  clue: Clue;
}

// Array's `at` is newer than the tablets that the player is built for.
export function latestOf(guesses: readonly CluedPoint[]): CluedPoint | undefined {
  return guesses[guesses.length - 1];
}

function narrowed({ min, max }: Span, guessed: number, heading: number): Span {
  return {
    min: heading < 0 ? min : Math.max(min, guessed + heading),
    max: heading > 0 ? max : Math.min(max, guessed + heading),
  };
}

/** Where the hurkle can still be, which is always a rectangle. */
export function areaLeft(field: Field, guesses: readonly CluedPoint[]): Area {
  return guesses.reduce((area, { x, y, clue }) => {
    const heading = headingOf(clue);
    return { x: narrowed(area.x, x, heading.x), y: narrowed(area.y, y, heading.y) };
  }, wholeArea(field));
}
