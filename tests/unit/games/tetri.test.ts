import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { IllegalMove } from '@/lib/games/game';
import { placePiece } from '@/lib/games/tetri/bot';
import { tetri } from '@/lib/games/tetri/game';
import { STARTING_LEVELS } from '@/lib/games/tetri/levels';
import { cellsOf, type Piece } from '@/lib/games/tetri/pieces';
import type { TetriMove, TetriState } from '@/lib/games/tetri/state';
import { steered, STEERINGS, withEmptyRowsAbove } from '@/lib/games/tetri/well';
import { gradeRounds, gradingSchema } from '@/lib/progress/grade';
import { dealArithmetic } from '@/lib/questions/deal';
import { seedRandom } from '@/lib/questions/random';
import { DEFAULT_SOURCE } from '@/lib/questions/source';
import { answerMove, rightAnswer } from '../../support/game-players';

const NO_QUESTIONS = { questionEvery: null, goal: { kind: 'lines', amount: 20 } };
const DECK = dealArithmetic(DEFAULT_SOURCE, { count: 4, oneTable: false }, seedRandom('deck'));
const DROP = { type: 'drop' } as const;

const play = (state: TetriState, ...moves: TetriMove[]): TetriState =>
  moves.reduce((before, move) => tetri.step(before, { ...move, at: 0 }).state, state);

const open = (settings: object, seed = '1'): TetriState =>
  tetri.start(tetri.settingsSchema.parse(settings), seed, DECK);

const begin = (level: number, seed = '1', settings: object = NO_QUESTIONS): TetriState =>
  play(open(settings, seed), { type: 'level', level });

/** Plays a piece tidily, or answers the question that holds it back. */
const playWell = (state: TetriState): TetriState =>
  state.quiz.open ? play(state, rightAnswer(state.quiz)) : play(state, ...placePiece(state));

function playLevel(start: TetriState, each = playWell): TetriState {
  let state = start;
  while (!state.ending && state.level === start.level) state = each(state);
  return state;
}

const SQUARE_AT_RIGHT: Piece = { shape: 'O', turns: 0, column: 6, row: 0 };

describe('scores worked by hand', () => {
  // The square completes the two lowest rows, and leaves one row of blocks and 13 empty ones.
  const well = withEmptyRowsAbove(['#.......', '######..', '######..']);

  it.each([
    { level: 1, piece: 1, twoLines: 5, completed: 5 + 52, lastBonus: 1, linesToGo: 18 },
    { level: 7, piece: 7, twoLines: 35, completed: 35 + 832, lastBonus: 49, linesToGo: 30 },
    { level: 10, piece: 10, twoLines: 50, completed: 50 + 1573, lastBonus: 100, linesToGo: 36 },
  ])('match at level $level', ({ level, piece, twoLines, completed, lastBonus, linesToGo }) => {
    const start = begin(level);
    expect(start.linesToGo).toBe(linesToGo);
    expect(play(start, DROP).score).toBe(piece);

    const ready = { ...start, well, piece: SQUARE_AT_RIGHT };
    expect(play(ready, DROP)).toMatchObject({ score: twoLines, linesToGo: linesToGo - 2, level });
    expect(play({ ...ready, linesToGo: 2 }, DROP)).toMatchObject({
      score: completed,
      level: level + 1,
      linesToGo: linesToGo + 2,
    });

    const lose = (height: number): TetriState =>
      play({ ...ready, well: withEmptyRowsAbove(Array(height).fill('...##...')) }, DROP);
    expect(lose(13)).toMatchObject({ score: piece + lastBonus, ending: { kind: 'lost' } });
    expect(lose(14)).toMatchObject({ score: piece, ending: { kind: 'lost', bonus: 0 } });
    expect(play(start, DROP, { type: 'abort' }).score).toBe(piece);
  });
});

describe('levels', () => {
  it('are completed by a tidy player on 200 seeds, never below the author’s minimum', () => {
    const completedLevels: number[] = [];
    for (let seed = 0; completedLevels.length < 200 && seed < 300; seed++) {
      const n = (seed % 8) + 1;
      const { level, score } = playLevel(begin(n, String(seed)));
      if (level === n) continue;
      completedLevels.push(n);
      const minimum = (n + 1) ** 2 + n ** 2 + 2 * n * (n + 16) + 2 * n * (2 * n + 16);
      expect(score).toBeGreaterThanOrEqual(minimum);
    }
    expect(completedLevels).toHaveLength(200);
    expect(new Set(completedLevels).size).toBe(8);
  });

  it.each([...STARTING_LEVELS, 11, 12])(
    'strew level %i with rows of four, ten at most',
    (level) => {
      const square = { well: withEmptyRowsAbove(['######..']), piece: SQUARE_AT_RIGHT };
      const { well } = play({ ...begin(1), ...square, level: level - 1, linesToGo: 1 }, DROP);
      const strewn = Math.min(level, 10);
      const blocks = well.map((line) => line.replaceAll('.', '').length);
      expect(blocks).toEqual([...Array(14 - strewn).fill(0), ...Array(strewn).fill(4)]);
    },
  );

  it('are chosen once, and only among those that the teacher allows', () => {
    const settings = { lowestLevel: 3, highestLevel: 5 };
    expect(open(settings).level).toBe(3);
    expect(() => begin(2, '1', settings)).toThrow('from 3 to 5');
    expect(() => begin(6, '1', settings)).toThrow('from 3 to 5');
    expect(() => play(open(settings), DROP, { type: 'level', level: 4 })).toThrow('first move');
  });
});

const anyMoves = fc.array(
  fc.constantFrom(...STEERINGS, ...STEERINGS, 'fall', 'fall', 'fall', 'drop'),
  { minLength: 50, maxLength: 300 },
);

/** Each state that some keys lead through. A blocked key does nothing. */
function mash(start: TetriState, types: TetriMove['type'][]): TetriState[] {
  const states = [start];
  for (const type of types) {
    if (states.at(-1)!.ending) break;
    try {
      states.push(play(states.at(-1)!, { type } as TetriMove));
    } catch (error) {
      if (!(error instanceof IllegalMove)) throw error;
    }
  }
  return states;
}

describe('pieces', () => {
  it('never leave the well or overlap a block, whatever the keys', () => {
    const property = fc.property(fc.nat(), fc.nat(9), anyMoves, (seed, level, types) =>
      mash(begin(level + 1, String(seed)), types).every(
        ({ well, piece, ending, pieces, lines }) =>
          /^(.{8},){13}.{8}$/.test(well.join()) &&
          well.join('').replaceAll('.', '').length === 4 * (level + 1) + 4 * pieces - 8 * lines &&
          (ending !== null || cellsOf(piece).every(([x, y]) => well[y]?.[x] === '.')),
      ),
    );
    fc.assert(property, { seed: 48, numRuns: 300 });
  });

  it('turn away from a side wall, but never through a wall of blocks', () => {
    const upright: Piece = { shape: 'I', turns: 1, column: -2, row: 5 };
    expect(steered(withEmptyRowsAbove([]), upright, 'turn')).toMatchObject({ column: 0, turns: 2 });
    const walled = Array<string>(14).fill('.....#..');
    expect(steered(walled, { ...upright, column: 2 }, 'turn')).toMatchObject({ column: 1 });
    expect(steered(Array(14).fill('.#......'), upright, 'turn')).toBeNull();
  });
});

describe('Same', () => {
  it('deals the same blocks and pieces, whatever the player does', () => {
    const property = fc.property(fc.nat(), anyMoves, (seed, types) => {
      const shapes: string[] = [];
      const tidy = playLevel(begin(1, String(seed)), (state) => {
        shapes.push(state.piece.shape);
        return playWell(state);
      });
      for (const state of mash(begin(1, String(seed)), types)) {
        expect([state.piece.shape, state.next]).toEqual(shapes.slice(state.pieces).slice(0, 2));
      }
      const { well, piece, next } = begin(2, String(seed));
      expect(tidy).toMatchObject({ well, piece, next });
    });
    fc.assert(property, { seed: 49, numRuns: 10 });
  });

  it('gives the same pieces and score with right answers, wrong ones or no questions', () => {
    const missFirst = (state: TetriState): TetriState =>
      state.quiz.open?.try === 1 ? play(state, answerMove('999')) : playWell(state);
    const { well, piece, score } = playLevel(begin(1));
    expect(playLevel(begin(1, '1', {}))).toMatchObject({ well, piece, score });
    expect(playLevel(begin(1, '1', {}), missFirst)).toMatchObject({ well, piece, score });
  });
});

describe('the drill', () => {
  it('holds back every third piece until its question is answered', () => {
    const asking = play(open({}), DROP, DROP);
    expect(play(open({}), DROP).quiz.open).toBeNull();
    for (const type of ['fall', 'drop', 'left', 'abort'] as const) {
      expect(() => play(asking, answerMove('999'), { type })).toThrow('answered first');
    }
    const earned = play(asking, rightAnswer(asking.quiz));
    expect(play(earned, DROP, DROP).quiz.open).toBeNull();
    expect(play(earned, DROP, DROP, DROP).quiz.open).toMatchObject({ index: 1 });
  });

  function grade(games: TetriState[]): number | null {
    const outcomes = games.map((state) => tetri.outcome(state));
    const tallies = outcomes.map((outcome) => ({ ...outcome, credited: outcome.rightFirstTry }));
    return gradeRounds(tallies, gradingSchema.parse({}));
  }

  it('gives a poor stacker who knows the facts full marks over several games', () => {
    const neverSteer = (state: TetriState): TetriState =>
      play(state, state.quiz.open ? rightAnswer(state.quiz) : DROP);
    const games = Array.from({ length: 12 }, (_, seed) =>
      playLevel(open({}, `${seed}`), neverSteer),
    );
    expect(grade(games.slice(0, 1))).toBeLessThan(0.2);
    expect(grade(games)).toBeCloseTo(1, 9);
  });

  it('gives a twentieth for quitting after one right answer', () => {
    const asking = play(open({}), DROP, DROP);
    expect(grade([play(asking, rightAnswer(asking.quiz), { type: 'abort' })])).toBe(0.05);
  });

  it.each([
    { goal: { kind: 'lines', amount: 8 }, level: 1, progress: 2 / 8, carriesOver: true },
    { goal: { kind: 'score', amount: 50 }, level: 1, progress: 5 / 50, carriesOver: false },
    { goal: { kind: 'level', amount: 2 }, level: 1, progress: 2 / 38, carriesOver: false },
    { goal: { kind: 'level', amount: 2 }, level: 7, progress: 2 / 30, carriesOver: false },
  ])('measures two lines at level $level toward $goal', ({ goal, level, ...outcome }) => {
    const well = withEmptyRowsAbove(['######..', '######..']);
    const ready = { ...begin(level, '1', { goal }), well, piece: SQUARE_AT_RIGHT };
    expect(tetri.outcome(play(ready, DROP))).toMatchObject(outcome);
  });

  it.each([
    [{ questionEvery: null }, 'needs questions'],
    [{ lowestLevel: 5, highestLevel: 4 }, 'above the highest'],
    [{ goal: { kind: 'level', amount: 21 } }, 'too high'],
  ])('refuses the settings %j', (settings, message) => {
    expect(() => open(settings)).toThrow(message);
  });
});
