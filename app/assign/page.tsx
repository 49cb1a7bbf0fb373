import type { ReactNode } from 'react';
import { Picker } from '@/components/picker/picker';
import { PICKER_AREAS } from '@/components/picker/picker-areas';
import { MessagesFor } from '@/components/ui/messages-for';
import { titled } from '@/lib/server/pages/teach-page';

export const generateMetadata = titled('picker.heading');

export default function AssignPage(): ReactNode {
  return (
    <MessagesFor areas={[...PICKER_AREAS, 'session']}>
      <Picker />
    </MessagesFor>
  );
}
