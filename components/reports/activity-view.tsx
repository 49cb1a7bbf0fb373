import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { EmptyState } from '@/components/ui/empty-state';
import { ClassGlance } from './class-glance';
import { ClassTable } from './class-table';
import { ClassDates } from './dates';
import { activityPath } from './paths';
import type { ReportProps } from './report-props';
import { QuestionTable } from './question-table';
import { RoundCharts } from './round-charts';

export function ActivityView({ report, courseId }: ReportProps): ReactNode {
  const t = useTranslations('reports');
  const { activity, pupils, trend, total } = report;
  const path = activityPath(courseId, activity.id);
  const isWritten = activity.source.kind === 'set';
  const questions = report.questions.filter(({ missed }) => isWritten || missed > 0);

  return (
    <>
      <ClassDates report={report} />
      {pupils.some(({ standing }) => standing) ? (
        <ClassGlance report={report} courseId={courseId} />
      ) : (
        <EmptyState title={t('empty.title')}>
          <p>{t('empty.text')}</p>
        </EmptyState>
      )}
      {pupils.length > 0 && (
        <section>
          <div className="row spread">
            <h2>{t('class')}</h2>
            <div className="row jump-links no-print">
              {trend.length > 0 && <a href="#charts">{t('toCharts')}</a>}
              {total > 0 && <a href="#questions">{t('questions')}</a>}
            </div>
          </div>
          <ClassTable report={report} courseId={courseId} />
        </section>
      )}
      {trend.length > 0 && (
        <section className="stack" id="charts">
          <h2>{t('acrossRounds')}</h2>
          <RoundCharts name={t('class')} trend={trend} />
        </section>
      )}
      {total > 0 && (
        <section className="stack" id="questions">
          <div className="row spread">
            <h2>{t(isWritten ? 'everyQuestion' : 'mostMissedQuestions')}</h2>
            {total > questions.length && (
              <a href={`${path}/questions`}>{t('allQuestions', { total })}</a>
            )}
          </div>
          {questions.length > 0 ? (
            <QuestionTable questions={questions} />
          ) : (
            <p>{t('noneMissed')}</p>
          )}
        </section>
      )}
    </>
  );
}
