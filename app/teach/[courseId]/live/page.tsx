import type { ReactNode } from 'react';
import { LiveView } from '@/components/reports/live/live-view';
import { MessagesFor } from '@/components/ui/messages-for';
import { openPage, orRefusalPage, type TeachProps, titled } from '@/lib/server/pages/teach-page';
import { LIVE_MINUTES, readLiveClass } from '@/lib/store/reports/live';

export const generateMetadata = titled('live.title');

export default async function LivePage(props: TeachProps): Promise<ReactNode> {
  const { actor, courseId } = await openPage(props);
  return (
    <MessagesFor areas={['teach', 'live', 'tries']}>
      <LiveView
        courseId={courseId}
        first={await orRefusalPage(readLiveClass(actor))}
        windowMinutes={LIVE_MINUTES}
      />
    </MessagesFor>
  );
}
