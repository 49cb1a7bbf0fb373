import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { NEEDIEST, NeedsList } from '@/components/progress/needs-list';
import { activityPupilPath, progressPath } from './paths';
import type { ReportProps } from './report-props';

/** The pupils who most need help with this activity, each with one reason. */
export function ClassNeeds({ report: { activity, needs }, courseId }: ReportProps): ReactNode {
  const t = useTranslations('progress.attention');
  if (needs.length === 0) return null;
  const place = { courseId, query: { activity: activity.id } };
  return (
    <section className="card stack attention" aria-labelledby="attention">
      <div className="row spread jump-links">
        <h2 id="attention">{t('title')}</h2>
        <a className="no-print" href={progressPath(place)}>
          {t('everyone')}
        </a>
      </div>
      <NeedsList
        pathOf={(id) => activityPupilPath(courseId, activity.id, id)}
        pupils={needs.slice(0, NEEDIEST)}
        reasonsEach={1}
      />
    </section>
  );
}
