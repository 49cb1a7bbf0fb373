import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { TryLink } from '@/components/launch/new-tab';
import { PICKER_AREAS } from '@/components/picker/picker-areas';
import { UnsureCopy } from '@/components/picker/unsure-copy';
import { ActivityView } from '@/components/reports/activity-view';
import { ColumnNotice } from '@/components/reports/column-notice';
import { GradeNotices } from '@/components/reports/grade-notices';
import { activityPath, csvPath, downloadsPath } from '@/components/reports/paths';
import { ResendButton } from '@/components/reports/resend-button';
import { MessagesFor } from '@/components/ui/messages-for';
import { asksQuestions } from '@/lib/progress/activity-kind';
import { openPage, orRefusalPage, type TeachProps, titled } from '@/lib/server/pages/teach-page';
import { readChoices } from '@/lib/store/lti/choices';
import { findMissingColumn } from '@/lib/store/lti/columns';
import { requireTeaching } from '@/lib/store/people/actor';
import { readActivityReport } from '@/lib/store/reports/activity-report';

export const generateMetadata = titled('reports.classReport');

export default async function ActivityPage(props: TeachProps<'activityId'>): Promise<ReactNode> {
  const { actor, courseId, activityId } = await openPage(props);
  const report = await orRefusalPage(readActivityReport(actor, activityId));
  const { canEdit } = await requireTeaching(actor);
  const unsure = canEdit && (await readChoices(actor, activityId));
  const t = await getTranslations('reports');
  const { title, game, grading } = report.activity;
  const isGraded = grading.measure !== 'none';
  const column = isGraded && (await findMissingColumn(actor, activityId));
  const path = activityPath(courseId, activityId);
  const hasAnswers = report.total > 0 || asksQuestions(report.activity);
  const isWaiting = report.heldGrades.some(({ grade }) => grade.status === 'waiting');
  const filter = { activity: activityId };

  return (
    <>
      <header className="row spread">
        <div className="report-title">
          <h1>{title}</h1>
          <p className="hint">{isGraded ? t('gradeRule', grading) : t('noGrade')}</p>
        </div>
        <div className="row no-print">
          <TryLink activityId={activityId} game={game}>
            {t('try')}
          </TryLink>
          {canEdit && (
            <a className="button small" href={`${path}/edit`}>
              {t('edit')}
            </a>
          )}
          <a
            className="button small"
            href={csvPath(courseId, hasAnswers ? 'answers' : 'rounds', filter)}
          >
            {t('download')}
          </a>
        </div>
      </header>
      {unsure && (
        <MessagesFor areas={PICKER_AREAS}>
          <UnsureCopy activityId={activityId} {...unsure} />
        </MessagesFor>
      )}
      {column && <ColumnNotice activityId={activityId} column={column} canEdit={canEdit} />}
      <GradeNotices grades={report.heldGrades}>
        <ResendButton activityId={activityId} status={isWaiting ? 'waiting' : 'refused'} />
      </GradeNotices>
      <ActivityView report={report} courseId={courseId} />
      <p className="no-print">
        <a href={downloadsPath(courseId, filter)}>{t('moreDownloads')}</a>
      </p>
    </>
  );
}
