import type { Game } from './game';
import { hurkle } from './hurkle/game';
import { maze } from './maze/game';
import { tetri } from './tetri/game';

const GAMES = { maze, tetri, hurkle } satisfies Record<string, Game>;

export type GameId = keyof typeof GAMES;
export const GAME_IDS = Object.keys(GAMES) as GameId[];

export function gameById(id: string): Game {
  if (!Object.hasOwn(GAMES, id)) throw new RangeError(`There is no game called "${id}".`);
  return GAMES[id as GameId];
}
