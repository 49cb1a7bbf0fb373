import { describe, expect, test } from 'vitest';
import { type Link, MODES } from '@/lib/practice-lms/model';
import { addLink, duplicateLink } from '@/lib/practice-lms/school';
import { callApi, readApi } from '@/lib/practice-lms/visitor';
import { assignTable, dealtTable, editTable } from '../../support/copies';
import { newCourse, type TestCourse } from '../../support/lms-course';
import { actorOf, pageOf, useSchool } from '../../support/lti';

const school = useSchool();

const opened = async (course: TestCourse, link: Link): Promise<string | undefined> =>
  actorOf(await course.launch(course.pupil, link)).activityId;

async function titleOf(activityId?: string): Promise<string> {
  const rows = await school.server.sql('SELECT title FROM activities WHERE id = $1', [activityId]);
  return rows[0]!.title;
}

async function approve(course: TestCourse): Promise<void> {
  const [lms] = await school.server.sql('SELECT id FROM lmses WHERE issuer = $1', [
    course.lms.issuer,
  ]);
  await school.server.cli('lms', 'approve', lms!.id, course.record.deploymentId);
}

describe.each(MODES)('in %s', (mode) => {
  test.each(['copied course', 'duplicated activity'])(
    'a %s has its own settings and column, and no old results',
    async (kind) => {
      const course = newCourse(school[mode]);
      const link = await course.assign({ title: 'Sevens' });
      await course.play(course.pupil, link);
      await expect.poll(() => course.grade(course.pupil, link)).toBe(1);

      const home = kind === 'copied course' ? course.copy() : course;
      const copy =
        home === course ? duplicateLink(course.lms, course.record, link) : home.record.links[0]!;
      const copyId = await opened(home, copy);
      expect(copyId).not.toBe(link.custom.activity);
      expect(await titleOf(copyId)).toBe(copy.title);
      expect(
        await school.server.sql('SELECT FROM results WHERE activity_id = $1', [copyId]),
      ).toEqual([]);

      await home.play(home.pupil, copy, { misses: 3 });
      await expect.poll(() => home.grade(home.pupil, copy)).toBeCloseTo(6 / 9);
      expect(course.grade(course.pupil, link)).toBe(1);
    },
  );
});

test('a class that opens a new link or its copy all at once shares one activity', async () => {
  const course = newCourse(school.moodle, { pupils: 12 });
  await course.assign();
  for (const home of [course, course.copy()]) {
    const launches = home.pupils.map((pupil) => home.launch(pupil, home.record.links[0]!));
    const ids = (await Promise.all(launches)).map((launched) => actorOf(launched).activityId);
    expect([...new Set(ids)]).toEqual([expect.any(String)]);
  }
});

test('a copy of a copy takes the settings of the course that it was copied from', async () => {
  const first = newCourse(school.moodle);
  await assignTable(first, 7);
  const second = first.copy();
  await editTable(second, second.record.links[0]!, 8);
  const third = second.copy();
  expect(await dealtTable(third, third.record.links[0]!)).toBe(8);
});

test.each([
  ['with', true],
  ['without', false],
])('a course copied %s its history keeps the edits made to a duplicate', async (_, hasHistory) => {
  const course = newCourse(school.moodle);
  const link = await assignTable(course, 7);
  const duplicate = duplicateLink(course.lms, course.record, link);
  await opened(course, link);
  await editTable(course, duplicate, 8);

  const copy = course.copy();
  if (!hasHistory) copy.record.history = [];
  duplicateLink(copy.lms, copy.record, copy.record.links[1]!);
  const dealt = [];
  for (const each of copy.record.links) dealt.push(await dealtTable(copy, each));
  expect(dealt).toEqual([7, 8, 8]);
});

test('a course copied into another deployment keeps its activities', async () => {
  const course = newCourse(school.canvas);
  await course.assign({ title: 'Sevens' });
  const copy = course.copy();
  copy.record.deploymentId = 'installed in the copy';
  await approve(copy);
  expect(await titleOf(await opened(copy, copy.record.links[0]!))).toBe('Sevens');
});

test('an activity id from another LMS or another school’s deployment opens nothing', async () => {
  const { custom } = await newCourse(school.moodle).assign();
  const otherSchool = newCourse(school.moodle, {
    deploymentId: 'another school',
    schoolGuid: 'another',
  });
  await approve(otherSchool);
  for (const course of [newCourse(school.canvas), otherSchool]) {
    const link = addLink(course.lms, course.record, { custom });
    expect(pageOf((await course.launch(course.pupil, link)).destination)).toBe('/play/waiting');
    expect(pageOf((await course.launch(course.teacher, link)).destination)).toBe('/assign');
  }
});

test('a link with no settings takes the picker’s choice once, and one column when asked', async () => {
  const course = newCourse(school.moodle);
  const link = addLink(course.lms, course.record);
  const picker = await course.launch(course.teacher, link);
  const placed = await readApi<{ location: string }>(picker, '/api/assign', { title: 'Eights' });
  expect(placed.location).toContain(`/activities/${await opened(course, link)}`);
  expect((await callApi(picker, '/api/assign', { title: 'Again' })).status).toBe(409);

  await Promise.all(course.pupils.map((pupil) => course.play(pupil, link)));
  expect(course.record.columns).toEqual([]);
  await readApi(picker, `/api/assign/activities/${await opened(course, link)}/column`, {});
  await expect
    .poll(() => course.pupils.map((pupil) => course.grade(pupil, link)))
    .toEqual([1, 1, 1]);
  expect(course.record.columns.map(({ label }) => label)).toEqual(['Eights']);
});

test('choosing new content for a link opens the new activity', async () => {
  const course = newCourse(school.moodle);
  const link = await course.assign({ title: 'Old' });
  await course.play(course.pupil, link);
  link.custom = (await course.assign({ title: 'New' })).custom;
  expect(await opened(course, link)).toBe(link.custom.activity);
});
