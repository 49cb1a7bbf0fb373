import type { GameUi } from '@/components/games/game-ui';
import {
  type MazeMove,
  mazeRules,
  type MazeSettings,
  type MazeState,
} from '@/lib/games/maze/rules';
import { MazeArt } from './art';
import { MazeBoard } from './board';

export default {
  rules: mazeRules,
  Board: MazeBoard,
  Art: MazeArt,
} satisfies GameUi<MazeSettings, MazeMove, MazeState>;
