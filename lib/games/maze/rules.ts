import { seedRandom } from '@/lib/questions/random';
import { IllegalMove, type Rules, type Step, type Timed } from '../game';
import {
  answerQuestion,
  type AnswerMove,
  ask,
  askReturn,
  isSealed,
  type Quiz,
  quizOutcome,
  startQuiz,
  viewQuiz,
} from '../quiz';
import type { QuizSettings } from '../quiz-policy';
import { type Board, digBoard, type Direction, neighbour, placeObjects, START_CELL } from './board';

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

export interface MazeState {
  board: Board;
  position: number;
  /** Each asks the question at the same index in the deck. */
  objects: { cell: number; solved: boolean; missed: boolean }[];
  quiz: Quiz;
}

function walk(state: MazeState, { direction, passing }: WalkMove): Step<MazeState> {
  if (state.quiz.open) throw new IllegalMove('The open question must be answered first.');
  const position = neighbour(state.board, state.position, direction);
  if (position === null) throw new IllegalMove('A wall is in the way.');
  const reached = state.objects.findIndex(({ cell, solved }) => cell === position && !solved);
  const quiz = reached === -1 || passing ? askReturn(state.quiz) : ask(state.quiz, reached);
  return { state: { ...state, position, quiz: quiz ?? state.quiz } };
}

function answerAtObject(state: MazeState, move: Timed<AnswerMove>): Step<MazeState> {
  const { quiz, answer } = answerQuestion(state.quiz, move);
  const objects = state.objects.map((object, index) =>
    index === state.quiz.open?.index && !object.solved
      ? { cell: object.cell, solved: !quiz.open, missed: object.missed || !answer.correct }
      : object,
  );
  return { state: { ...state, objects, quiz }, answer };
}

export const mazeRules: Rules<MazeSettings, MazeMove, MazeState> = {
  start(settings, seed, deck, version) {
    const random = seedRandom(seed);
    const board = digBoard(random);
    const cells = placeObjects(random, deck.length);
    const objects = cells.map((cell) => ({ cell, solved: false, missed: false }));
    const quiz = startQuiz(deck, settings, { countsWork: version > 1 });
    return { board, position: START_CELL, objects, quiz };
  },

  step: (state, move) => (move.type === 'walk' ? walk(state, move) : answerAtObject(state, move)),

  needsServer: (state, move) => move.type === 'answer' && isSealed(state.quiz),

  view: ({ board, position, objects, quiz }) => ({
    board,
    position,
    objects,
    quiz: viewQuiz(quiz),
  }),

  outcome({ objects, quiz }) {
    const finished = objects.every((object) => object.solved);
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
