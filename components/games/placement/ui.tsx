import type { GameUi } from '@/components/games/game-ui';
import { placementRules } from '@/lib/games/placement/rules';
import type { PlacementMove, PlacementSettings, PlacementState } from '@/lib/games/placement/state';
import { PlacementBoard } from './board';
import { PlacementSummary } from './summary';
import { PlacementArt } from './trail';

export default {
  rules: placementRules,
  Board: PlacementBoard,
  Art: PlacementArt,
  Summary: PlacementSummary,
} satisfies GameUi<PlacementSettings, PlacementMove, PlacementState>;
