import type { ReactNode } from 'react';
import { z } from 'zod';
import { InLmsForm } from '@/components/picker/lms-form';
import { Picker } from '@/components/picker/picker';
import { PICKER_AREAS } from '@/components/picker/picker-areas';
import { MessagesFor } from '@/components/ui/messages-for';
import { CANVAS_PLACES } from '@/lib/lti/launch/claims';
import { ifUsable, optionalLabel } from '@/lib/lti/text';
import { titled } from '@/lib/server/pages/teach-page';

export const generateMetadata = titled('picker.heading');

const formSchema = z.object({ title: optionalLabel, canvasPlace: ifUsable(z.enum(CANVAS_PLACES)) });

export default async function AssignPage(props: {
  searchParams: Promise<unknown>;
}): Promise<ReactNode> {
  const form = formSchema.parse(await props.searchParams);
  return (
    <MessagesFor areas={[...PICKER_AREAS, 'session']}>
      <InLmsForm {...form}>
        <Picker />
      </InLmsForm>
    </MessagesFor>
  );
}
