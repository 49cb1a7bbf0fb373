import type { Timed } from '@/lib/games/game';
import type { Accommodations } from './accommodations';
import type { PupilRule, Tally } from './grade';

// What the player and the server say to each other.

export const MAX_BATCH_MOVES = 1000;
export const MAX_BATCH_BYTES = 128 * 1024;
export const MAX_ROUND_MOVES = 300_000;

export type Preferences = Record<string, string | number | boolean>;

export interface Standing {
  roundsFinished: number;
  bestTimeMs: number | null;
  bestScore: number | null;
  /** From 0 to 1. Null before any round counts, and for anyone but a pupil. */
  grade: number | null;
  rule?: PupilRule;
  /** How the round just played counts for the grade. An opening leaves it out. */
  latest?: Tally;
}

export interface Opening {
  title: string;
  game: string;
  settings: unknown;
  classSeed: string | null;
  leaderboard: boolean;
  /** False for a teacher's try, which is kept out of the reports and the gradebook. */
  graded: boolean;
  requiredRounds: number;
  accommodations: Accommodations;
  preferences: Preferences;
  standing: Standing;
  /** The share of a goal that adds up over rounds, from the finished ones. It may pass 1. */
  carried: number;
  resumable: boolean;
  last: { state: unknown; seed: string | null } | null;
}

export interface OpenRound {
  id: string;
  /** Null where it is a secret. */
  seed: string | null;
  state: unknown;
  moveCount: number;
  elapsedMs: number;
}

export interface Batch<Move = object> {
  /** The number of the first move, counted from 0. */
  from: number;
  moves: Timed<Move>[];
}

/** Sent only once the batch is committed. */
export interface Receipt {
  moveCount: number;
  /** The view to play on from, when the batch ends in a move that the browser could not judge. */
  state?: unknown;
  standing?: Standing;
}

export interface Leader {
  firstName: string | null;
  isYou: boolean;
  bestTimeMs: number | null;
  bestScore: number | null;
}
