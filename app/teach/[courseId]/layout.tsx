import { getLocale, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { InFrame } from '@/components/launch/in-frame';
import { NewTabButton } from '@/components/launch/new-tab';
import { SessionWatch } from '@/components/launch/session-watch';
import { CourseTabs } from '@/components/reports/course-tabs';
import { RefreshForAWhile } from '@/components/reports/refresh-for-a-while';
import { ReportTimeZone } from '@/components/reports/report-time-zone';
import '@/components/reports/teach.css';
import { DisplayMenu } from '@/components/ui/display-menu';
import { MessagesFor } from '@/components/ui/messages-for';
import { requireTeacher } from '@/lib/server/pages/require-teacher';
import { isRosterOnItsWay } from '@/lib/store/reports/pupils';

interface Props {
  params: Promise<{ courseId: string }>;
  children: ReactNode;
}

/** Next can render a page without its layout, so each page checks access too. */
export default async function CourseLayout({ params, children }: Props): Promise<ReactNode> {
  const { courseId } = await params;
  const actor = await requireTeacher(courseId);
  const t = await getTranslations('lti');
  return (
    <MessagesFor areas={['teach', 'session', 'grades']}>
      <meta name="session" content={actor.sessionId} />
      <SessionWatch>
        <header className="teach-bar no-print">
          <CourseTabs courseId={courseId} />
          <NewTabButton label={t('newTab.button')} />
          <DisplayMenu>
            <form method="post" action={`/lti/sign-out?lang=${await getLocale()}`}>
              <button className="button quiet small">{t('signOut.button')}</button>
            </form>
          </DisplayMenu>
        </header>
        <main className="page teach-page">{children}</main>
        <ReportTimeZone />
        <InFrame resizes />
        {(await isRosterOnItsWay(actor)) && <RefreshForAWhile />}
      </SessionWatch>
    </MessagesFor>
  );
}
