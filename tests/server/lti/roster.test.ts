import { expect, test } from 'vitest';
import type { Link, Member } from '@/lib/practice-lms/model';
import { newCourse, type TestCourse } from '../../support/lms-course';
import { actorOf, jobsFor, storedGrade, useSchool } from '../../support/lti';

const school = useSchool();

/** A teacher's launch is what asks for the roster. */
async function refresh(course: TestCourse): Promise<string> {
  const { courseId } = actorOf(await course.launch(course.teacher, 'picker'));
  await expect.poll(() => jobsFor(school.server, courseId)).toBe(0);
  return courseId;
}

async function classOf(courseId: string): Promise<string[]> {
  const rows = await school.server.sql(
    `SELECT sub FROM enrolments JOIN identities USING (person_id)
     WHERE course_id = $1 AND role = 'pupil' AND active`,
    [courseId],
  );
  return rows.map(({ sub }) => sub).sort();
}

const idsOf = (members: Member[]): string[] => members.map(({ id }) => id).sort();

test('every page of the roster is read, and observers are left out', async () => {
  const course = newCourse(school.canvas, { pupils: 120 });
  course.enrol({ role: 'observer' });
  expect(await classOf(await refresh(course))).toEqual(idsOf(course.pupils));
});

test('a pupil who leaves drops out of the class, keeps their work, and can come back', async () => {
  const course = newCourse(school.moodle);
  const link: Link = await course.assign();
  await course.play(course.pupil, link);
  course.pupil.active = false;
  expect(await classOf(await refresh(course))).toEqual(idsOf(course.pupils.slice(1)));
  expect(await storedGrade(school.server, link, course.pupil)).toMatchObject({ grade: 1 });
  course.pupil.active = true;
  expect(await classOf(await refresh(course))).toEqual(idsOf(course.pupils));
});

test('the roster never overrides the role from a launch', async () => {
  const course = newCourse(school.moodle);
  const assistant = course.enrol({ role: 'assistant' });
  expect(await classOf(await refresh(course))).toContain(assistant.id);
  await course.launch(assistant, 'course-menu');
  expect(await classOf(await refresh(course))).toEqual(idsOf(course.pupils));
});

test('a page that fails drops nobody, and the roster is read again', async () => {
  const course = newCourse(school.canvas, { pupils: 60 });
  const courseId = await refresh(course);
  const known = idsOf(course.pupils);
  let pages = 0;
  let duringRetry: string[] = [];
  school.canvas.interference.fault = async ({ service }) => {
    if (service !== 'roster') return undefined;
    if (++pages === 3) duringRetry = await classOf(courseId);
    return pages === 2 ? 'outage' : undefined;
  };
  course.enrol();
  await refresh(course);
  expect(duringRetry).toEqual(known);
  expect(await classOf(courseId)).toEqual(idsOf(course.pupils));
});
