import type { Timed } from '@/lib/games/game';
import { routeToNearestObject } from '@/lib/games/maze/routes';
import { type MazeMove, mazeRules } from '@/lib/games/maze/rules';
import { type Answerer, playOut, type RoundSoFar } from './play-out';

export function mazeMoves(
  round: RoundSoFar,
  answer: Answerer,
  stepMs = 240,
  workMs?: number,
): Timed<MazeMove>[] {
  return playOut(mazeRules, round, { steer: routeToNearestObject, stepMs, answer, workMs });
}
