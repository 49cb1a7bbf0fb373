import {
  areaLeft,
  axesOf,
  type CluedPoint,
  clueFor,
  contains,
  type Field,
  latestOf,
  lengthOf,
  type Point,
  type Span,
} from './field';

const middleOf = ({ min, max }: Span): number => Math.floor((min + max) / 2);

/** The middle of what the clues leave. Guessing it every time always wins. */
export function halvingGuess(field: Field, guesses: readonly CluedPoint[]): Point {
  const { x, y } = areaLeft(field, guesses);
  return { x: middleOf(x), y: middleOf(y) };
}

export function halvingWay(field: Field, place: Point): CluedPoint[] {
  const way: CluedPoint[] = [];
  while (latestOf(way)?.clue !== 'found') {
    const guess = halvingGuess(field, way);
    way.push({ ...guess, clue: clueFor(guess, place) });
  }
  return way;
}

/** Compares the most numbers that a guess could leave with the fewest that any guess could. */
function evenness(span: Span, guessed: number): number {
  const length = lengthOf(span);
  const mostLeft = Math.min(length, Math.max(guessed - span.min, span.max - guessed));
  return (length - mostLeft) / (length - Math.floor(length / 2));
}

export interface Review {
  ignoredClue: boolean;
  /** It ignored a clue, but fits them all with x and y exchanged. */
  likelySwap: boolean;
  /** From 1 for the middle of what was left, to 0 for a guess that could rule nothing out. */
  halving: number;
}

export function reviewGuesses<Guess extends CluedPoint>(
  field: Field,
  guesses: readonly Guess[],
): (Guess & Review)[] {
  const axes = axesOf(field);
  return guesses.map((guess, index) => {
    const area = areaLeft(field, guesses.slice(0, index));
    const ignoredClue = !contains(area, guess);
    const evennesses = axes.map((axis) => evenness(area[axis], guess[axis]));
    return {
      ...guess,
      ignoredClue,
      likelySwap: ignoredClue && contains(area, { x: guess.y, y: guess.x }),
      halving: evennesses.reduce((sum, value) => sum + value) / axes.length,
    };
  });
}
