import { mount } from './mount';
import MyProgress from '@/components/progress/my-progress';

mount(<MyProgress />);
