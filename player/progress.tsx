import { mount } from './mount';
import MyProgress from '@/components/progress/my-progress';
import { tokenInAddress } from '@/components/ui/api';

mount(
  <main>
    <MyProgress token={tokenInAddress()} />
  </main>,
);
