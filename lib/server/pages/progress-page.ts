import { notFound } from 'next/navigation';
import { z } from 'zod';
import { type ProgressReport, type PupilProgress, readProgress } from '@/lib/store/progress/report';
import { viewerTimeZone } from '../i18n/viewer-time-zone';
import { dateRange, daysSchema, inOrder } from './date-range';
import { openPage, orRefusalPage, type TeachProps } from './teach-page';

const filterSchema = daysSchema.extend({ activity: z.string().optional() });

export interface ProgressPage {
  report: ProgressReport;
  timeZone: string;
  /** The course and the filter, for links to pass on. */
  place: { courseId: string; query: z.infer<typeof filterSchema> };
}

/** Checks access, and reads the class or one pupil under the filter in the address. */
export async function openProgress(props: TeachProps, pupilId?: string): Promise<ProgressPage> {
  const { actor, courseId, query: sent } = await openPage(props);
  const asked = filterSchema.safeParse(sent).data ?? notFound();
  const query = { ...asked, ...inOrder(asked) };
  const timeZone = await viewerTimeZone();
  const filter = { activityId: query.activity || null, ...dateRange(query, timeZone) };
  const report = await orRefusalPage(readProgress(actor, filter, pupilId));
  return { report, timeZone, place: { courseId, query } };
}

export type PupilPageProps = TeachProps<'enrolmentId'>;

export async function openPupil(
  props: PupilPageProps,
): Promise<ProgressPage & { pupil: PupilProgress }> {
  const page = await openProgress(props, (await props.params).enrolmentId);
  return { ...page, pupil: page.report.pupils[0] ?? notFound() };
}
