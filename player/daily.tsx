// First, so that its base styles come before the rest.
import { mount } from './mount';
import { DailyArcade } from '@/components/daily/daily-arcade';
import { pageToken } from '@/components/launch/page-token';
import { PlayerPage } from '@/components/player/player-page';

// Out of the address at once, though the first request comes later.
pageToken();
mount(<PlayerPage>{(props) => <DailyArcade {...props} />}</PlayerPage>);
