import { GAME_IDS } from '@/lib/games/registry';

/** The messages that the plan form shows. */
export const PICKER_AREAS = [
  'picker',
  'copies',
  'skills',
  'sets',
  'import',
  ...GAME_IDS.flatMap((game) => [game, `${game}-teacher`]),
];
