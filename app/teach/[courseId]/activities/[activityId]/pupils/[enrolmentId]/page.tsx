import type { ReactNode } from 'react';
import { GradeNotices } from '@/components/reports/grade-notices';
import { PupilHeader } from '@/components/reports/pupil-header';
import { PupilView } from '@/components/reports/pupil-view';
import { ResendButton } from '@/components/reports/resend-button';
import { requireTeacher } from '@/lib/server/pages/require-teacher';
import { orRefusalPage, pageSchema, type TeachProps, titled } from '@/lib/server/pages/teach-page';
import { readPupilReport } from '@/lib/store/reports/pupil-report';

type Props = TeachProps<'activityId' | 'enrolmentId'>;

export const generateMetadata = titled('reports.pupilReport');

export default async function PupilPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { courseId, ...whose } = await params;
  const actor = await requireTeacher(courseId);
  const query = await searchParams;
  const pages = { rounds: pageSchema.parse(query.rounds), errors: pageSchema.parse(query.errors) };
  const report = await orRefusalPage(readPupilReport(actor, whose, pages));
  const grade = report.standing?.grade;
  const resend = grade && grade.status !== 'none' && (
    <ResendButton status={grade.status} {...whose} />
  );

  return (
    <>
      <PupilHeader report={report} courseId={courseId} />
      <GradeNotices grades={grade ? [{ ...report.pupil, grade }] : []}>{resend}</GradeNotices>
      <PupilView report={report} courseId={courseId} />
      {!grade?.cause && resend}
    </>
  );
}
