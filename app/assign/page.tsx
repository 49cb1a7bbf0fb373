import type { ReactNode } from 'react';
import { Picker } from '@/components/picker/picker';
import { PICKER_AREAS } from '@/components/picker/picker-areas';
import { MessagesFor } from '@/components/ui/messages-for';

export default function AssignPage(): ReactNode {
  return (
    <MessagesFor areas={PICKER_AREAS}>
      <Picker />
    </MessagesFor>
  );
}
