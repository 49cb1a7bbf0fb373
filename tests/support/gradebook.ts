import { expect } from 'vitest';
import type { Link } from '@/lib/practice-lms/model';
import { gradeOf } from '@/lib/practice-lms/school';
import { readApi } from '@/lib/practice-lms/visitor';
import type { TestLms } from './lms';
import type { Plan, TestCourse } from './lms-course';
import type { Fault, Service } from './lms-faults';
import { jobsFor } from './lti';
import { ReportReader } from './report-reader';
import type { TestServer } from './server';

export function failOnce(
  lms: TestLms,
  fault: () => Fault | Promise<Fault | undefined>,
  failing: Service = 'score',
): void {
  lms.interference.fault = ({ service }) => {
    if (service !== failing) return undefined;
    delete lms.interference.fault;
    return fault();
  };
}

/** One link, its first pupil and its teacher. Each step waits until no grade is on its way. */
export async function followLink(server: TestServer, course: TestCourse, link: Link) {
  const { pupil, teacher } = course;
  const { destination } = await course.launch(teacher, link);
  const activityId = destination.pathname.split('/').at(-1)!;
  const settled = () => expect.poll(() => jobsFor(server, activityId)).toBe(0);
  async function ask(path: string, body: object): Promise<void> {
    await readApi(await course.launch(teacher, 'picker'), path, body);
    await settled();
  }
  const report = () => ReportReader.open(course, link);
  const pupilId = async (): Promise<string> =>
    (await (await report()).page())
      .links(/Pat Pupil/)[0]!
      .split('/')
      .at(-1)!;
  return {
    ...{ course, link, pupil, activityId, settled, ask, report, pupilId },
    async play(misses = 0) {
      const played = await course.play(pupil, link, { misses });
      await settled();
      return played;
    },
    shown: () => course.grade(pupil, link),
    entry: () => gradeOf(course.column(link), pupil),
    edit: (plan: Plan) => ask(`/api/assign/activities/${activityId}`, { title: 'Edited', ...plan }),
    resend: async () => ask('/api/reports/resend', { activityId, enrolmentId: await pupilId() }),
    /** The pupil's row of the teacher's report. */
    row: async () => (await (await report()).page()).table('Class')[0]!,
    calls: (wanted: Service) =>
      (course.lms as TestLms).calls.filter(
        ({ service, url }) => service === wanted && url.includes(`/services/${course.record.id}/`),
      ),
  };
}
