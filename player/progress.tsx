import { mount } from './mount';
import { pageToken } from '@/components/launch/page-token';
import MyProgress from '@/components/progress/my-progress';

mount(
  <main>
    <MyProgress token={pageToken()} />
  </main>,
);
