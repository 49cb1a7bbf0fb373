import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ProgressReport } from '@/lib/store/progress/report';

const LONG = { dateStyle: 'long' } as const;

interface Props {
  report: ProgressReport;
  /** Null on a page that takes no notice of the first day. */
  from?: Date | null;
  className?: string;
}

/** Names the activity and the days that a page covers. */
export function ScopeNote({ report, from = report.scope.from, className = '' }: Props): ReactNode {
  const t = useTranslations('progress.filter');
  const format = useFormatter();
  const { activities, scope, asOf } = report;
  const activity = activities.find(({ id }) => id === scope.activityId);

  function days(): string {
    if (!from) return t('upTo', { day: format.dateTime(asOf, LONG) });
    if (from > asOf) return t('onward', { day: format.dateTime(from, LONG) });
    return format.dateTimeRange(from, asOf, LONG);
  }

  return (
    <p className={`hint ${className}`}>
      {activity?.title ?? t('allActivities')} · {days()}
    </p>
  );
}
