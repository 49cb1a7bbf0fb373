import type { ReactNode } from 'react';
import { MessagesFor } from '@/components/ui/messages-for';
import type { ProgressReport } from '@/lib/store/progress/report';
import type { ParentNews } from '@/lib/store/reports/parents';
import { ParentSheet } from './parent-sheet';

export function ParentSheets({
  report,
  news,
}: {
  report: ProgressReport;
  news: ParentNews[];
}): ReactNode {
  return (
    <MessagesFor areas={['teach', 'comment']}>
      {news.map((own) => (
        <ParentSheet key={own.pupil.id} report={report} news={own} />
      ))}
    </MessagesFor>
  );
}
