import { seedRandom } from '@/lib/questions/random';
import { IllegalMove, type Rules, type Step, type Timed } from '../game';
import {
  answerQuestion,
  type AnswerMove,
  ask,
  isSealed,
  quizOutcome,
  startQuiz,
  viewQuiz,
} from '../quiz';
import { policyOf, type QuizSettings } from '../quiz-policy';
import { askReturn, ownCount } from '../returns';
import {
  digBoard,
  type Direction,
  inWalkingOrder,
  neighbour,
  placeObjects,
  START_CELL,
} from './board';
import { isCleared, showsPrizes, withBonus } from './bonus';
import type { MazeState } from './state';

export type { MazeState };

export const OBJECT_RANGE = { min: 3, max: 12 };

export interface MazeSettings extends QuizSettings {
  objects: number;
}

export interface WalkMove {
  type: 'walk';
  direction: Direction;
  /** On the way to a tapped object, the others are passed by. */
  passing?: true;
}

export type MazeMove = WalkMove | AnswerMove;

function walk(state: MazeState, { direction, passing }: WalkMove): Step<MazeState> {
  if (state.quiz.open) throw new IllegalMove('The open question must be answered first.');
  const position = neighbour(state.board, state.position, direction);
  if (position === null) throw new IllegalMove('A wall is in the way.');
  const { bonus, ...arrived } = { ...state, position };
  if (position === bonus && !passing) {
    return { state: { ...arrived, quiz: askReturn(state.quiz, isCleared(state)) ?? state.quiz } };
  }
  const reached = state.objects.findIndex(({ cell, solved }) => cell === position && !solved);
  if (reached !== -1 && !passing && showsPrizes(state)) {
    return { state: { ...state, position, quiz: ask(state.quiz, reached) } };
  }
  // Without the coach there is no bonus prize, and a return opens wherever the token is.
  const quiz = policyOf(state.quiz).coach ? undefined : askReturn(state.quiz);
  return { state: { ...state, position, quiz: quiz ?? state.quiz } };
}

function answerAtObject(state: MazeState, move: Timed<AnswerMove>): Step<MazeState> {
  const { quiz, answer } = answerQuestion(state.quiz, move);
  const objects = state.objects.map((object, index) =>
    index === state.quiz.open?.index && !object.solved
      ? { cell: object.cell, solved: !quiz.open, missed: object.missed || !answer.correct }
      : object,
  );
  return { state: withBonus({ ...state, objects, quiz }), answer };
}

export const mazeRules: Rules<MazeSettings, MazeMove, MazeState> = {
  start(settings, seed, deck, version) {
    const random = seedRandom(seed);
    const board = digBoard(random);
    const quiz = startQuiz(deck, settings, { countsWork: version > 1 });
    const placed = placeObjects(random, ownCount(deck));
    // What heads a coached deck is the most needed, so it stands nearest.
    const cells = policyOf(quiz).coach ? inWalkingOrder(board, START_CELL, placed) : placed;
    const objects = cells.map((cell) => ({ cell, solved: false, missed: false }));
    return withBonus({ board, position: START_CELL, objects, quiz });
  },

  step: (state, move) => (move.type === 'walk' ? walk(state, move) : answerAtObject(state, move)),

  needsServer: (state, move) => move.type === 'answer' && isSealed(state.quiz),

  view: ({ board, position, objects, bonus, quiz }) => ({
    board,
    position,
    objects,
    ...(bonus !== undefined && { bonus }),
    quiz: viewQuiz(quiz),
  }),

  outcome(state) {
    const { bonus, quiz } = state;
    const finished = isCleared(state) && bonus === undefined && !quiz.open;
    const progress = Number(finished);
    return {
      finished,
      ...quizOutcome(quiz),
      progress,
      carriesOver: false,
      score: null,
      counts: {},
    };
  },
};
