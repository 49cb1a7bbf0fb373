import type { GameUi } from '@/components/games/game-ui';
import {
  type HurkleMove,
  hurkleRules,
  type HurkleSettings,
  type HurkleState,
} from '@/lib/games/hurkle/rules';
import { HurkleArt } from './art';
import { HurkleBoard } from './board';
import { HurkleSummary } from './summary';

const ui: GameUi<HurkleSettings, HurkleMove, HurkleState> = {
  rules: hurkleRules,
  Board: HurkleBoard,
  Art: HurkleArt,
  Summary: HurkleSummary,
};

export default ui;
