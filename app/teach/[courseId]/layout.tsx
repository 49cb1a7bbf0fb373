import type { ReactNode } from 'react';
import { CourseTabs } from '@/components/reports/course-tabs';
import { ReportTimeZone } from '@/components/reports/report-time-zone';
import '@/components/reports/teach.css';
import { DisplayMenu } from '@/components/ui/display-menu';
import { MessagesFor } from '@/components/ui/messages-for';

interface Props {
  params: Promise<{ courseId: string }>;
  children: ReactNode;
}

/** Next can render a page without its layout, so each page checks access itself. */
export default async function CourseLayout({ params, children }: Props): Promise<ReactNode> {
  const { courseId } = await params;
  return (
    <>
      <header className="teach-bar no-print">
        <MessagesFor areas={['teach']}>
          <CourseTabs courseId={courseId} />
          <DisplayMenu />
        </MessagesFor>
      </header>
      <main className="page teach-page">{children}</main>
      <ReportTimeZone />
    </>
  );
}
