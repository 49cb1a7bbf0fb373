import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Answer } from '@/lib/games/game';
import { routeTo, routeToNearestObject } from '@/lib/games/maze/routes';
import type { MazeState } from '@/lib/games/maze/rules';
import { answerInRun, nextInRun, startRun } from '@/lib/games/practice-run';
import { type Quiz, quizOf } from '@/lib/games/quiz';
import { gameById } from '@/lib/games/registry';
import { ownCount } from '@/lib/games/returns';
import { placePiece } from '@/lib/games/tetri/bot';
import type { TetriState } from '@/lib/games/tetri/state';
import { dealArithmetic } from '@/lib/questions/deal';
import type { Question } from '@/lib/questions/question';
import { seedRandom } from '@/lib/questions/random';
import { DEFAULT_SOURCE } from '@/lib/questions/source';
import { answerMove, rightAnswer } from '../../support/game-players';

const SUMS = dealArithmetic(DEFAULT_SOURCE, { count: 43, oneTable: false }, seedRandom('sums'));
const NINE = SUMS.slice(0, 9);
const EARLIER = SUMS.slice(40).map((sum) => ({ ...sum, missedEarlier: true }));

interface Play {
  deck?: Question[];
  seed?: string;
  /** Whether the pupil misses a question's opening try. A hint then always serves. */
  misses(index: number, isReturn: boolean): boolean;
  steer?(state: never): object[];
}

/** `asked` has each question's place in the deck, with an "r" before a return. */
function play(id: 'maze' | 'tetri', { deck = NINE, seed = '1', misses, steer }: Play) {
  const game = gameById(id);
  const settings = game.settingsSchema.parse({ quiz: { coach: true } });
  const start = game.start(settings, seed, deck, game.version);
  let state = game.view(start);
  let at = 0;
  const [asked, answers]: [string[], Answer[]] = [[], []];
  const answer = (quiz: Quiz): object => {
    const { index, isReturn = false } = quiz.open!;
    if (quiz.verdict) return rightAnswer(quiz);
    asked.push(`${isReturn ? 'r' : ''}${index}`);
    return misses(index, isReturn) ? answerMove('999') : rightAnswer(quiz);
  };
  while (!game.outcome(state).finished) {
    const quiz = quizOf(state)!;
    const moves = quiz.open ? [answer(quiz)] : (steer ?? routeToNearestObject)(state as never);
    expect(moves).not.toEqual([]);
    for (const move of moves) {
      const step = game.step(state, { ...move, at: (at += 300) });
      state = step.state;
      if (step.answer) answers.push(step.answer);
    }
  }
  return { start, asked: asked.join(' '), answers, outcome: game.outcome(state) };
}

const once = (missed: number) => (index: number, isReturn: boolean) =>
  index === missed && !isReturn;

describe('the coached maze', () => {
  test('brings a miss back at growing gaps, and still marks it 8 of 9', () => {
    const { asked, outcome } = play('maze', { misses: once(0) });
    expect(asked).toMatch(/^0( \d){2} r0( \d){3} r0( \d){3}$/);
    expect(outcome).toMatchObject({ asked: 9, rightFirstTry: 8 });
  });

  test('has the head of the deck nearest, and brings back a miss on the last prize', () => {
    expect(play('maze', { misses: once(8) }).asked).toBe('0 1 2 3 4 5 6 7 8 r8');
  });

  test('coaches a fact that is missed at its return, three times at most', () => {
    const { asked, answers } = play('maze', { misses: (index) => index === 0 });
    expect(asked).toMatch(/^0( \d \d r0){3} \d \d$/);
    const returns = answers.filter(({ isReturn }) => isReturn);
    expect(returns.map(({ help }) => help)).toEqual(Array(3).fill([undefined, 'hint']).flat());
  });

  test('keeps a bonus prize for a child who leaves it until last', () => {
    const steer = (state: MazeState): object[] => {
      const next = state.objects.find(({ solved }) => !solved);
      return routeTo(state, [next?.cell ?? state.bonus!]);
    };
    expect(play('maze', { misses: once(0), steer }).asked).toBe('0 1 2 3 4 5 6 7 8 r0');
  });

  test('asks an earlier day’s misses before any prize, on the same board and for no marks', () => {
    const steer = (state: MazeState): object[] => {
      const way = routeTo(state, [state.objects[0]!.cell]);
      const isTempted = state.quiz.asked === 0 && state.position === 0;
      return isTempted ? way : routeToNearestObject(state);
    };
    const misses = (index: number): boolean => index === 10;
    const { start, asked, outcome } = play('maze', { deck: [...NINE, ...EARLIER], misses, steer });
    expect(asked).toMatch(/^r9 r10 r11 \d \d r10 /);
    expect(outcome).toMatchObject({ asked: 9, rightFirstTry: 9, unearned: 0 });
    const plain = play('maze', { misses }).start as MazeState;
    expect(start).toMatchObject({ board: plain.board, objects: plain.objects });
  });

  test('returns every miss, and ends soon, whatever is missed', () => {
    const anyMisses = fc.oneof(fc.constant([true]), fc.array(fc.boolean(), { minLength: 30 }));
    const property = fc.property(anyMisses, fc.nat(), fc.nat(3), (pattern, seed, earlier) => {
      let turn = 0;
      const { asked, answers } = play('maze', {
        deck: [...NINE, ...EARLIER.slice(0, earlier)],
        seed: String(seed),
        misses: () => pattern[turn++ % pattern.length]!,
      });
      for (const { question } of answers.filter((each) => each.try === 1 && !each.correct)) {
        expect(asked.split(' ')).toContain(`r${NINE.indexOf(question as never)}`);
      }
      expect(asked.match(/r/g)?.length ?? 0).toBeLessThanOrEqual(15);
    });
    fc.assert(property, { seed: 1984, numRuns: 60 });
  });

  test('neither coaches nor returns a teacher’s own questions', () => {
    const deck = [{ kind: 'true-false', id: 'q', prompt: '?', object: '🐟', right: true }];
    const game = gameById('maze');
    const start = game.start({ objects: 3, quiz: { coach: true } }, '1', deck as Question[], 2);
    expect(quizOf(start)!.policy).toEqual({ coach: false });
  });
});

describe('coached TETRI', () => {
  const deck = SUMS.slice(0, 40);
  const tidyFor = (pieces: number) => (state: TetriState) =>
    state.pieces < pieces ? placePiece(state) : [{ type: 'drop' }];

  test('asks an earlier day’s misses first, and a new miss at growing gaps', () => {
    const { asked } = play('tetri', {
      deck: [...deck, EARLIER[0]!],
      misses: once(0),
      steer: tidyFor(36),
    });
    expect(asked).toMatch(/^r40 0 1 2 r0 3 4 5 r0 6 7/);
    expect(ownCount([...deck, ...EARLIER])).toBe(40);
  });

  test('asks what it owes when the well fills first', () => {
    const { asked, outcome } = play('tetri', { deck, misses: () => true, steer: tidyFor(0) });
    expect(outcome.asked).toBeGreaterThan(1);
    for (let index = 0; index < outcome.asked; index++) expect(asked).toContain(`r${index}`);
  });
});

test('a run of practice asks each fact, and a missed one again before it ends', () => {
  const asked: number[] = [];
  let quiz: Quiz | undefined = startRun(SUMS.slice(0, 4));
  for (; quiz; quiz = nextInRun(quiz)) {
    const { index, isReturn } = quiz.open!;
    asked.push(index);
    if (index % 3 === 0 && !isReturn) quiz = answerInRun(quiz, { ...answerMove('999'), at: 0 });
    quiz = answerInRun(quiz, { ...rightAnswer(quiz), at: 0 });
  }
  expect(asked).toEqual([0, 1, 2, 0, 3, 3]);
});
