import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { halvingMove } from '@/lib/games/hurkle/bot';
import { hurkle } from '@/lib/games/hurkle/game';
import type { HurkleMove, HurkleState } from '@/lib/games/hurkle/rules';
import { maze } from '@/lib/games/maze/game';
import { answerQuestion, ask, quizOutcome, startQuiz } from '@/lib/games/quiz';
import { replay } from '@/lib/games/replay';
import { mazeMoves } from '@/lib/practice-lms/made-up/maze-moves';
import type { Answerer } from '@/lib/practice-lms/made-up/play-out';
import { sum } from '@/lib/progress/lists';
import { poseFact } from '@/lib/questions/arithmetic';
import { dealArithmetic } from '@/lib/questions/deal';
import { randomInteger, seedRandom } from '@/lib/questions/random';
import { expectedNumber } from '@/lib/questions/skills/operations/sum';
import { DEFAULT_SOURCE } from '@/lib/questions/source';
import { span } from '@/lib/questions/span';
import { fluent, masher, struggler, typing } from '../../support/workers';

const TABLES = DEFAULT_SOURCE;
const SMALL_SUMS = { ...DEFAULT_SOURCE, operations: ['add'], tables: [1, 2, 3, 4], max: 5 };
const SEEDS = span(1, 60).map(String);

function playMaze(seed: string, answer: Answerer, { coach = false, source = TABLES } = {}) {
  const deck = dealArithmetic(source, { count: 9, oneTable: true }, seedRandom(seed));
  const state = maze.start({ objects: 9, quiz: { coach } }, seed, deck, maze.version);
  const round = { state, elapsedMs: 0 };
  const played = replay(maze, round, mazeMoves(round, answer));
  const { unearned = NaN, workMs = NaN } = maze.outcome(played.state);
  return { ...played, unearned, workMs };
}

describe.each([true, false])('with the coach %s', (coach) => {
  it('a fluent pupil and one who misses everything honestly both earn every question', () => {
    for (const seed of SEEDS) {
      for (const pupil of [fluent, struggler(seedRandom(seed))]) {
        const { unearned, workMs, elapsedMs } = playMaze(seed, pupil, { coach });
        expect(unearned).toBe(0);
        expect(workMs).toBeGreaterThan(0.95 * elapsedMs);
      }
    }
  });

  it.each([
    ['tables', TABLES],
    ['sums of one digit, where luck is likeliest', SMALL_SUMS],
  ])('a key-masher earns under a tenth on %s', (_, source) => {
    const rounds = SEEDS.map((seed) =>
      playMaze(seed, masher(seedRandom(`keys ${seed}`)), { coach, source }),
    );
    expect(sum(rounds, ({ unearned }) => unearned)).toBeGreaterThan(0.9 * 9 * SEEDS.length);
    expect(sum(rounds, ({ workMs }) => workMs)).toBeLessThan(
      0.1 * sum(rounds, ({ elapsedMs }) => elapsedMs),
    );
  });

  it('never credits more time than was played, and the answers add up to it', () => {
    const tries = fc.array(fc.tuple(fc.boolean(), fc.nat(90_000)), { minLength: 1, maxLength: 30 });
    const property = fc.property(tries, (script) => {
      let turn = 0;
      const pupil: Answerer = (question, tryNumber) => {
        const [isRight, ms] = script[turn++ % script.length]!;
        return typing(isRight || tryNumber > 4 ? expectedNumber(question) : 999, ms);
      };
      const { workMs, unearned, elapsedMs, answers } = playMaze('1', pupil, { coach });
      expect(workMs).toBeLessThanOrEqual(elapsedMs);
      expect(sum(answers, (answer) => answer.workMs!)).toBe(workMs);
      expect(span(0, 9)).toContain(unearned);
    });
    fc.assert(property, { seed: 1984 });
  });
});

describe('7 × 8', () => {
  function sit(coach: boolean, ...tries: [typed: number, thoughtMs: number, awayMs?: number][]) {
    let quiz = ask(
      startQuiz([poseFact({ skill: 'multiply', item: '7-8' })], { quiz: { coach } }),
      0,
    );
    let at = 0;
    const helps = tries.map(([typed, thoughtMs, awayMs = 0]) => {
      const reply = typing(typed, thoughtMs);
      at += awayMs + reply.lastKeyMs;
      const step = answerQuestion(quiz, { type: 'answer', ...reply, at });
      quiz = step.quiz;
      return step.answer.help;
    });
    return { ...quizOutcome(quiz), helps };
  }

  it('earns nothing until it is answered', () => {
    expect(sit(true, [54, 4000], [48, 4000])).toMatchObject({ workMs: 0, unearned: 0 });
  });

  it('earns when it is typed from memory, however far out the misses were', () => {
    expect(sit(true, [11, 4000], [99, 4000], [56, 1000])).toMatchObject({
      unearned: 0,
      workMs: 9450,
      helps: [undefined, 'hint', 'worked'],
    });
  });

  it('earns nothing when it is copied, unless a fair try came first', () => {
    expect(sit(false, [11, 4000], [99, 4000], [56, 1000])).toMatchObject({
      unearned: 1,
      workMs: 0,
      helps: [undefined, undefined, 'shown'],
    });
    expect(sit(false, [54, 4000], [99, 4000], [56, 1000]).unearned).toBe(0);
  });

  it('forgives one slip of the finger', () => {
    expect(sit(true, [11, 300], [56, 900]).unearned).toBe(0);
  });

  it('earns no time for a wait, at the question or before it', () => {
    expect(sit(true, [56, 300_000]).workMs).toBe(0);
    expect(sit(true, [56, 1000, 300_000]).workMs).toBe(1150);
    expect(sit(true, [56, 50_000]).workMs).toBe(20_000);
  });
});

it('a pupil who stops mashing and thinks earns again at once', () => {
  const seen = new Set<object>();
  const reformed: Answerer = (question, tryNumber) =>
    seen.add(question).size > 4
      ? typing(expectedNumber(question), 2500)
      : typing(tryNumber > 2 ? expectedNumber(question) : 999, 300);
  expect(playMaze('1', reformed).unearned).toBe(4);
});

it('a return that is remembered makes good a question that was guessed through', () => {
  const guessed = [11, 99];
  const pupil: Answerer = (question) => typing(guessed.shift() ?? expectedNumber(question), 400);
  expect(playMaze('1', pupil, { coach: true }).unearned).toBe(0);
  guessed.push(11, 99);
  expect(playMaze('1', pupil).unearned).toBe(1);
});

describe('a hunt for a hurkle', () => {
  function hunt(seed: string, guess: (state: HurkleState) => HurkleMove, thoughtMs: number) {
    let state = hurkle.start(hurkle.settingsSchema.parse({}), seed, [], hurkle.version);
    while (!hurkle.outcome(state).finished) {
      const move: HurkleMove = state.hunt.place ? { type: 'next-hunt' } : guess(state);
      state = hurkle.step(state, { ...move, at: state.lastMoveAt + thoughtMs }).state;
    }
    return hurkle.outcome(state).unearned!;
  }
  const random = seedRandom('guesses');
  const anywhere = (): HurkleMove => ({
    type: 'guess',
    x: randomInteger(random, 0, 9),
    y: randomInteger(random, 0, 9),
  });

  it('is work when it follows the clues, or takes thought, but not when it does neither', () => {
    expect(sum(SEEDS, (seed) => hunt(seed, halvingMove, 300))).toBe(0);
    expect(sum(SEEDS, (seed) => hunt(seed, anywhere, 5000))).toBe(0);
    expect(sum(SEEDS, (seed) => hunt(seed, anywhere, 300))).toBeGreaterThan(
      0.85 * 5 * SEEDS.length,
    );
  });
});
