import type { GameUi } from '@/components/games/game-ui';
import {
  type MazeMove,
  mazeRules,
  type MazeSettings,
  type MazeState,
} from '@/lib/games/maze/rules';
import { MazeArt } from './art';
import { MazeBoard } from './board';

const ui: GameUi<MazeSettings, MazeMove, MazeState> = {
  rules: mazeRules,
  Board: MazeBoard,
  Art: MazeArt,
};

export default ui;
