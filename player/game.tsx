import { mount } from './mount';
import type { GameUi } from '@/components/games/game-ui';
import { pageToken } from '@/components/launch/page-token';
import { PlayerPage } from '@/components/player/player-page';

export function mountGame(ui: GameUi): void {
  // Out of the address at once, though the first request comes later.
  pageToken();
  mount(<PlayerPage ui={ui} />);
}
