import { mount } from './mount';
import type { GameUi } from '@/components/games/game-ui';
import { PlayerPage } from '@/components/player/player-page';
import { tokenInAddress } from '@/components/ui/api';

export function mountGame(ui: GameUi): void {
  mount(<PlayerPage ui={ui} token={tokenInAddress()} />);
}
