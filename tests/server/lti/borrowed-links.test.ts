import { describe, expect, test } from 'vitest';
import { type Link, MODES, type Mode } from '@/lib/practice-lms/model';
import { addLink, duplicateLink } from '@/lib/practice-lms/school';
import { callApi, readApi } from '@/lib/practice-lms/visitor';
import { newCourse, type TestCourse } from '../../support/lms-course';
import { actorOf, pageOf, useSchool } from '../../support/lti';
import { makeSet, numberedWords } from '../../support/sets';

const school = useSchool();

interface Source {
  course: TestCourse;
  link: Link;
  setId: string;
}

/** A course with a link to its teacher's own set. */
async function assignSet(mode: Mode, { hasKey = true } = {}): Promise<Source> {
  const course = newCourse(school[mode]);
  const { setId } = await makeSet(await course.launch(course.teacher, 'picker'), numberedWords(9));
  const link = await course.assign({ source: { kind: 'set', setId } });
  if (!hasKey && link.custom.activity_key) {
    delete link.custom.activity_key;
    const text = 'UPDATE revisions SET link_key = NULL WHERE activity_id = $1';
    await school.server.sql(text, [link.custom.activity]);
  }
  return { course, link, setId };
}

/** Where the link takes a pupil, and then whether the course's teacher can read the set. */
async function reach(course: TestCourse, link: Link, setId: string): Promise<unknown[]> {
  const { destination } = await course.launch(course.pupil, link);
  await course.launch(course.teacher, link);
  const teacher = await course.launch(course.teacher, 'picker');
  return [pageOf(destination), (await callApi(teacher, `/api/sets/${setId}`)).status];
}

function typedElsewhere({ course, setId }: Source, custom: Link['custom']): Promise<unknown[]> {
  const other = newCourse(course.lms);
  return reach(other, addLink(other.lms, other.record, { custom }), setId);
}

function handedOver(copy: TestCourse): TestCourse {
  copy.record.members = copy.pupils;
  copy.enrol({ role: 'teacher' });
  return copy;
}

const NOTHING = ['/play/waiting', 404];
const THE_SET = ['/play/maze', 200];

describe.each(MODES.flatMap((mode) => [true, false].map((hasKey) => ({ mode, hasKey }))))(
  'in $mode, a link placed with a key: $hasKey',
  ({ mode, hasKey }) => {
    test('gives nothing to a link that repeats it in an unrelated course', async () => {
      const source = await assignSet(mode, { hasKey });
      const { course, link } = source;
      expect(await typedElsewhere(source, link.custom)).toEqual(NOTHING);
      const activity = actorOf(await course.launch(course.pupil, link)).activityId!;
      expect(await typedElsewhere(source, { activity })).toEqual(NOTHING);
    });

    test('opens in a duplicate, and in copies of the course under other teachers', async () => {
      const { course, link, setId } = await assignSet(mode, { hasKey });
      const copy = handedOver(course.copy());
      expect(await reach(copy, copy.record.links[0]!, setId)).toEqual(THE_SET);
      const next = handedOver(copy.copy());
      next.record.history = [copy.record.id];
      expect(await reach(next, next.record.links[0]!, setId)).toEqual(THE_SET);
      const duplicate = duplicateLink(course.lms, course.record, link);
      expect(await reach(course, duplicate, setId)).toEqual(THE_SET);
    });

    test('opens in its teacher’s copy that names no source, even for a pupil first', async () => {
      const { course, setId } = await assignSet(mode, { hasKey });
      const copy = course.copy();
      copy.record.history = [];
      expect(await reach(copy, copy.record.links[0]!, setId)).toEqual(THE_SET);
    });
  },
);

test('naming the source course by hand does not make up for the key', async () => {
  const source = await assignSet('canvas');
  const { activity = '' } = source.link.custom;
  const typed = { activity, context_history: source.course.record.id };
  expect(await typedElsewhere(source, typed)).toEqual(NOTHING);
  expect(await typedElsewhere(source, { ...typed, activity_key: activity })).toEqual(NOTHING);
});

test('a pupil of the source course gains nothing by teaching another', async () => {
  const { course, link, setId } = await assignSet('moodle');
  await course.launch(course.pupil, link);
  const other = newCourse(course.lms);
  other.teacher.id = course.pupil.id;
  const typed = addLink(other.lms, other.record, { custom: link.custom });
  expect(await reach(other, typed, setId)).toEqual(NOTHING);
});

test('the id of an activity that is in no link opens nothing elsewhere', async () => {
  const source = await assignSet('canvas', { hasKey: false });
  const { course, link, setId } = source;
  const plan = { title: 'Words', source: { kind: 'set', setId } };
  const blank = addLink(course.lms, course.record);
  const picker = await course.launch(course.teacher, blank);
  const trial = await readApi<{ token: string }>(picker, '/api/assign/trial', plan);
  await readApi(picker, '/api/assign', plan);
  await course.launch(course.pupil, link);
  const launches = [
    { ...picker, ...trial },
    await course.launch(course.pupil, blank),
    await course.launch(course.pupil, duplicateLink(course.lms, course.record, link)),
  ];
  for (const launched of launches) {
    const typed = { activity: actorOf(launched).activityId!, context_history: course.record.id };
    expect(await typedElsewhere(source, typed)).toEqual(NOTHING);
  }
});

test('arithmetic opens in any copy that has the key, and never by its id alone', async () => {
  const course = newCourse(school.moodle);
  const { activity = '' } = (await course.assign()).custom;
  const copy = handedOver(course.copy());
  copy.record.history = [];
  const other = newCourse(school.moodle);
  addLink(other.lms, other.record, { custom: { activity } });
  const pages = [];
  for (const each of [copy, other]) {
    pages.push(pageOf((await each.launch(each.pupil, each.record.links[0]!)).destination));
  }
  expect(pages).toEqual(['/play/maze', '/play/waiting']);
});

test('a set’s id lets no other teacher assign it or try it', async () => {
  const { setId } = await assignSet('moodle');
  const other = newCourse(school.moodle);
  const picker = await other.launch(other.teacher, 'picker');
  const { activity } = (await other.assign()).custom;
  const plan = { title: 'Borrowed', source: { kind: 'set', setId } };
  for (const path of ['', '/trial', `/activities/${activity}`]) {
    expect((await callApi(picker, `/api/assign${path}`, plan)).status).toBe(404);
  }
});
