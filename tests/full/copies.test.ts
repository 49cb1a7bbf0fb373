import { beforeAll, describe, expect, test } from 'vitest';
import { type Link, MODES } from '@/lib/practice-lms/model';
import { duplicateLink, renameLink } from '@/lib/practice-lms/school';
import { callApi, readApi } from '@/lib/practice-lms/visitor';
import { signedInAdmin } from '../support/admin';
import {
  activityOf,
  assignTable,
  dealtTable,
  editActivity,
  editTable,
  eraseCourse,
  offeredTo,
  setUpAtOpening,
  tablePlan,
} from '../support/copies';
import { newCourse, type TestCourse } from '../support/lms-course';
import { visitPage } from '../support/lms-play';
import { useSchool } from '../support/lti';
import { makeSet, numberedWords } from '../support/sets';

const school = useSchool();
let admin;
beforeAll(async () => void (admin = await signedInAdmin(school.server)));

const duplicate = ({ lms, record }: TestCourse, link: Link) => duplicateLink(lms, record, link);
const offers = (course: TestCourse, link: Link) => offeredTo(school.server, course, link);

/** The table that each link deals, followed by those that its teacher is asked to choose from. */
async function outcomes(course: TestCourse, links = course.record.links) {
  const found = [];
  for (const link of links) {
    const dealt = await dealtTable(course, link);
    found.push([dealt, ...(await offers(course, link)).map(({ table }) => table).sort()]);
  }
  return found;
}

describe.each(MODES)('in %s', (mode) => {
  test('editing the duplicate of an unopened activity leaves the original as it was', async () => {
    const course = newCourse(school[mode]);
    await editTable(course, duplicate(course, await assignTable(course, 7)), 8);
    expect(await outcomes(course)).toEqual([[7], [8]]);
  });

  test('a duplicate has its own original’s settings, whatever the links are called', async () => {
    const course = newCourse(school[mode]);
    const original = await assignTable(course, 7);
    await activityOf(course, original);
    const [first] = [duplicate(course, original), duplicate(course, original)];
    await editTable(course, first, 8);
    renameLink(course.record, first, 'Week 2');
    renameLink(course.record, duplicate(course, first), original.title);
    const copy = course.copy();
    expect(await outcomes(copy)).toEqual([[7], [8], [7], [8]]);
    expect(await outcomes(course)).toEqual([[7], [8], [7], [8]]);
  });

  test('an edit to last year’s activity does not reach a copy made before it', async () => {
    const course = newCourse(school[mode]);
    const link = await assignTable(course, 7);
    await editTable(course, link, 8);
    const copy = course.copy();
    await editTable(course, link, 9);
    expect(await outcomes(copy)).toEqual([[8]]);
  });

  test('a copy keeps its settings when the old course is erased', async () => {
    const course = newCourse(school[mode]);
    await editTable(course, await assignTable(course, 7), 8);
    await setUpAtOpening(course, 6);
    await assignTable(course, 5, false);
    const copy = course.copy();
    await eraseCourse(school.server, admin, course);
    expect(await outcomes(copy)).toEqual([[8], [6], [5]]);
  });

  test('a copy with no column plays what it carries until its teacher chooses', async () => {
    const course = newCourse(school[mode]);
    const link = await assignTable(course, 7, false);
    await editTable(course, link, 8);
    const copy = duplicate(course, link);
    expect(await outcomes(course)).toEqual([[8], [7, 7, 8]]);
    const overview = async () =>
      (await visitPage(await course.launch(course.teacher, 'course-menu'))).text();
    expect(await overview()).toContain('>Choose its settings<');

    const eights = (await offers(course, copy)).find(({ table }) => table === 8)!;
    expect((await eights.choose()).status).toBe(200);
    expect(await outcomes(course)).toEqual([[8], [8]]);
    expect(await overview()).not.toContain('>Choose its settings<');
  });

  test('an edit changes nothing of the column but its tag', async () => {
    const course = newCourse(school[mode]);
    const link = await assignTable(course, 7);
    renameLink(course.record, link, 'Friday');
    const column = Object.assign(course.column(link), { scoreMaximum: 20, resourceId: 'kept' });
    const before = structuredClone(column);
    await editTable(course, link, 8);
    expect(column.tag).not.toBe(before.tag);
    expect({ ...column, tag: '' }).toEqual({ ...before, tag: '' });
  });
});

test('an edit before the first opening is played, with no question asked', async () => {
  const course = newCourse(school.canvas);
  const link = await assignTable(course, 7);
  await editActivity(course, link.custom.activity!, tablePlan(8));
  expect(await outcomes(course.copy())).toEqual([[8]]);
  expect(await outcomes(course)).toEqual([[8]]);
  expect(await activityOf(course, link)).toBe(link.custom.activity);
});

test('writing a tag cannot undo a change that was just made to a Canvas assignment', async () => {
  const course = newCourse(school.canvas);
  const link = await assignTable(course, 7);
  school.canvas.interference.fault = ({ request }) => {
    if (request.method === 'PUT') renameLink(course.record, link, 'Friday');
    return undefined;
  };
  await editTable(course, link, 8);
  delete school.canvas.interference.fault;
  expect(link.title).toBe('Friday');
  expect(await outcomes(course.copy())).toEqual([[8]]);
});

test('an edit that the LMS never heard of makes its copies ask', async () => {
  const course = newCourse(school.moodle);
  const link = await assignTable(course, 7);
  school.moodle.interference.fault = ({ service }) =>
    service === 'columns' ? 'outage' : undefined;
  await editTable(course, link, 8);
  delete school.moodle.interference.fault;
  expect(await outcomes(course.copy())).toEqual([[7, 7, 8]]);
});

test('a tag that an open form put back is mended at the teacher’s next launch', async () => {
  const course = newCourse(school.moodle);
  const link = await assignTable(course, 7);
  const { tag } = course.column(link);
  await editTable(course, link, 8);
  course.column(link).tag = tag;
  const missed = course.copy();
  await course.launch(course.teacher, link);
  await expect.poll(() => course.column(link).tag).not.toBe(tag);
  expect(await outcomes(missed)).toEqual([[7, 7, 8]]);
  expect(await outcomes(course.copy())).toEqual([[8]]);
});

test('the copy of a link that has neither id nor column is offered the old settings', async () => {
  const course = newCourse(school.moodle);
  await setUpAtOpening(course, 6, false);
  const copy = course.copy();
  const [link] = copy.record.links;
  expect(await outcomes(copy)).toEqual([[undefined, 6]]);
  const [sixes] = await offers(copy, link!);
  expect([(await sixes!.choose()).status, (await sixes!.choose()).status]).toEqual([200, 409]);
  expect(await outcomes(copy)).toEqual([[6]]);
});

test('a teacher can choose only what was offered', async () => {
  const [ours, theirs] = [newCourse(school.moodle), newCourse(school.moodle)];
  const revisionId = theirs.column(await assignTable(theirs, 9)).tag;
  const id = await activityOf(ours, await assignTable(ours, 7));
  const picker = await ours.launch(ours.teacher, 'picker');
  for (const path of [`activities/${id}/original`, 'offers']) {
    expect((await callApi(picker, `/api/assign/${path}`, { revisionId })).status).toBe(404);
  }
});

test('a copy has the dates of its original only in the same course', async () => {
  const course = newCourse(school.moodle);
  const dates = { dueAt: '2030-01-10T12:00:00.000Z', lockAt: '2030-01-11T12:00:00.000Z' };
  const link = await course.assign({ dates });
  await activityOf(course, link);
  const copy = course.copy();
  const ids = [
    await activityOf(course, duplicate(course, link)),
    await activityOf(copy, copy.record.links[0]!),
  ];
  const rows = await school.server.sql(
    'SELECT dates FROM activities WHERE id = ANY ($1) ORDER BY created_at',
    [ids],
  );
  expect(rows).toEqual([{ dates }, { dates: { dueAt: null, lockAt: null } }]);
});

test('a copy brings its question set to another teacher, even from an erased course', async () => {
  const course = newCourse(school.moodle);
  const { setId } = await makeSet(await course.launch(course.teacher, 'picker'), numberedWords(9));
  await course.assign({ source: { kind: 'set', setId } });
  const copy = course.copy();
  copy.record.members = copy.pupils;
  copy.enrol({ role: 'teacher' });
  await eraseCourse(school.server, admin, course);
  await activityOf(copy, copy.record.links[0]!);
  const set = await readApi(await copy.launch(copy.teacher, 'picker'), `/api/sets/${setId}`);
  expect(set.questions).toHaveLength(9);
});

test('reports call an activity what the course calls it', async () => {
  const course = newCourse(school.moodle);
  const link = await assignTable(course, 7);
  renameLink(course.record, link, 'Friday’s sevens');
  const page = await visitPage(await course.launch(course.teacher, link));
  expect(await page.text()).toContain('<h1>Friday’s sevens</h1>');
});
