import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { groupBy } from '@/lib/progress/lists';
import type { GradeStatus } from '@/lib/store/lti/grade-status';
import type { ClassRow } from '@/lib/store/reports/activity-report';
import { RefreshForAWhile } from './refresh-for-a-while';
import { useNameList } from './use-name-list';

export const GRADE_TONES = {
  refused: 'bad',
  waiting: 'warn',
  sent: 'good',
  none: '',
  notStarted: '',
};

/** Says which grades have not reached the gradebook and why. The children offer to send them again. */
export function GradeNotices({
  pupils,
  children,
}: {
  pupils: ClassRow[];
  children: ReactNode;
}): ReactNode {
  const t = useTranslations('grades');
  const explain = useTranslations('lti.grade');
  const nameList = useNameList();
  const causeOf = ({ standing }: ClassRow): string => standing?.grade.cause ?? '';
  const heldUp = groupBy(pupils.filter(causeOf), causeOf);
  const isAny = (status: GradeStatus): boolean =>
    pupils.some(({ standing }) => standing?.grade.status === status);
  const refresh = isAny('waiting') && <RefreshForAWhile />;
  if (heldUp.size === 0) return refresh;

  return (
    <div
      className={`notice grade-notices ${GRADE_TONES[isAny('refused') ? 'refused' : 'waiting']}`}
    >
      <div className="stack">
        {Array.from(heldUp, ([cause, theirs]) => (
          <p key={cause}>
            <strong>{t('heldUp', { count: theirs.length })}</strong> {explain(cause)}{' '}
            <span className="hint">{nameList(theirs)}</span>
          </p>
        ))}
      </div>
      {children}
      {refresh}
    </div>
  );
}
