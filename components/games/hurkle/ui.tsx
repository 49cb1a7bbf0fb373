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

export default {
  rules: hurkleRules,
  Board: HurkleBoard,
  Art: HurkleArt,
  Summary: HurkleSummary,
} satisfies GameUi<HurkleSettings, HurkleMove, HurkleState>;
