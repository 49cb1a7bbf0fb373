import type { GameTeacherUi } from '@/components/games/game-ui';
import { PlacementArt } from './trail';

export default { Art: PlacementArt, SettingsForm: () => null } satisfies GameTeacherUi;
