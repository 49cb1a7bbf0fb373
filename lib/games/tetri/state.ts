import type { AnswerMove, Quiz } from '../quiz';
import type { QuizSettings } from '../quiz-policy';
import type { Piece, Shape } from './pieces';
import type { Steering, Well } from './well';

/** Each kind of goal, with its usual and its largest amount. */
export const GOALS = {
  questions: { usual: 20, max: 500 },
  lines: { usual: 20, max: 500 },
  level: { usual: 1, max: 20 },
  score: { usual: 200, max: 100_000 },
};
export type GoalKind = keyof typeof GOALS;
export const GOAL_KINDS = Object.keys(GOALS) as GoalKind[];

export const QUESTION_EVERY = { usual: 3, max: 20 };

export interface TetriSettings extends QuizSettings {
  lowestLevel: number;
  highestLevel: number;
  /** Every so-manyth piece is earned by a question. Null turns questions off. */
  questionEvery: number | null;
  goal: { kind: GoalKind; amount: number };
  /** In daily practice the day has the only goal, and a game counts once it is over. */
  ignoresGoal?: true;
}

/** `fall` is one row down, by gravity or by key; at rest, it lands the piece as `drop` does. */
export type PieceMove = { type: Steering | 'fall' | 'drop' };

export type TetriMove =
  PieceMove | AnswerMove | { type: 'level'; level: number } | { type: 'abort' };

/** What the latest piece did, for the view to show and tell. */
export interface Landing {
  piece: Piece;
  erased: number[];
  points: number;
  /** Null unless it completed a level. */
  levelBonus: number | null;
}

export interface TetriState {
  settings: TetriSettings;
  seed: string;
  /** Only the first move may choose the level. */
  begun: boolean;
  startingLevel: number;
  level: number;
  linesToGo: number;
  well: Well;
  /** While a question is open, this is the piece that it earns. */
  piece: Piece;
  next: Shape;
  piecesInLevel: number;
  pieces: number;
  lines: number;
  score: number;
  landing: Landing | null;
  ending: { kind: 'lost' | 'aborted'; bonus: number } | null;
  quiz: Quiz;
}
