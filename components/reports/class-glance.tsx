import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { shareOf } from '@/components/charts/figure-format';
import type { ActivityReport } from '@/lib/store/reports/activity-report';
import type { PupilStanding } from '@/lib/store/reports/standings';
import { countLabels } from './count-labels';
import { Stats } from './stats';
import { useFigures } from './use-figures';
import { useNameList } from './use-name-list';

const MISSED_SHOWN = 3;

/** What a teacher with a minute needs, above the table. */
export function ClassGlance({ report }: { report: ActivityReport }): ReactNode {
  const t = useTranslations('reports');
  const tAll = useTranslations();
  const { format } = useFigures();
  const nameList = useNameList();
  const { activity, pupils, questions, medianAnswerMs } = report;
  const standings = pupils.flatMap(({ standing }) => standing ?? []);
  const total = (read: (standing: PupilStanding) => number): number =>
    standings.reduce((sum, standing) => sum + read(standing), 0);

  const accuracy = shareOf(
    total((of) => of.rightFirstTry),
    total((of) => of.asked),
  );
  const meanGrade = shareOf(
    total((of) => of.grade.value ?? 0),
    total((of) => Number(of.grade.value !== null)),
  );
  const notStarted = pupils.filter(({ standing }) => !standing);
  const mostMissed = questions.filter(({ missed }) => missed > 0).slice(0, MISSED_SHOWN);
  const counts = countLabels(tAll, activity.game);

  const stats = [
    { label: t('started'), value: t('outOf', { part: standings.length, whole: pupils.length }) },
    accuracy !== null && { label: t('classAccuracy'), value: format(accuracy, 'share') },
    medianAnswerMs === null
      ? {
          label: t('roundsFinished'),
          value: format(
            total((of) => of.roundsFinished),
            'count',
          ),
        }
      : { label: t('medianAnswer'), value: format(medianAnswerMs, 'time') },
    { label: t('meanGrade'), value: format(meanGrade, 'share') },
  ];

  return (
    <>
      <Stats stats={stats.filter((stat) => stat !== false)} />
      <dl className="glance">
        {mostMissed.length > 0 && (
          <div>
            <dt>{t('mostMissed')}</dt>
            {mostMissed.map(({ key, prompt, missed, asked }) => (
              <dd key={key}>
                <a href="#questions">{prompt}</a>
                <span className="hint">{t('outOf', { part: missed, whole: asked })}</span>
              </dd>
            ))}
          </div>
        )}
        {notStarted.length > 0 && (
          <div>
            <dt>{t('notStarted')}</dt>
            <dd>{nameList(notStarted)}</dd>
          </div>
        )}
        {counts.length > 0 && (
          <div>
            <dt>{t('inAll')}</dt>
            {counts.map(({ name, label }) => (
              <dd key={name}>
                {label}{' '}
                <strong>
                  {format(
                    total((of) => of.counts[name] ?? 0),
                    'count',
                  )}
                </strong>
              </dd>
            ))}
          </div>
        )}
      </dl>
    </>
  );
}
