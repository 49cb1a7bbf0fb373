import type { Game } from './game';
import { maze } from './maze/game';

const GAMES = { maze } satisfies Record<string, Game>;

export type GameId = keyof typeof GAMES;
export const GAME_IDS = Object.keys(GAMES) as GameId[];

export function gameById(id: string): Game {
  if (!Object.hasOwn(GAMES, id)) throw new RangeError(`There is no game called "${id}".`);
  return GAMES[id as GameId];
}
