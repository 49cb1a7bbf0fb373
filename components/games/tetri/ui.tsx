import type { GameUi } from '@/components/games/game-ui';
import { tetriRules } from '@/lib/games/tetri/rules';
import type { TetriMove, TetriSettings, TetriState } from '@/lib/games/tetri/state';
import { TetriArt } from './art';
import { TetriBoard } from './board';
import { TetriSummary } from './final-picture';
import { TetriMenu } from './menu';

export default {
  rules: tetriRules,
  Board: TetriBoard,
  Art: TetriArt,
  Menu: TetriMenu,
  Summary: TetriSummary,
} satisfies GameUi<TetriSettings, TetriMove, TetriState>;
