// First, so that its base styles come before the rest.
import { mount } from './mount';
import type { GameUi } from '@/components/games/game-ui';
import { pageToken } from '@/components/launch/page-token';
import { Arcade } from '@/components/player/arcade';
import { PlayerPage } from '@/components/player/player-page';

export function mountGame(ui: GameUi): void {
  // Out of the address at once, though the first request comes later.
  pageToken();
  mount(<PlayerPage>{(props) => <Arcade ui={ui} {...props} />}</PlayerPage>);
}
