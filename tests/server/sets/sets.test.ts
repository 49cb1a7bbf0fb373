import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import type { ImportPreview } from '@/lib/import/types';
import { callApi, type Launched, readApi } from '@/lib/practice-lms/visitor';
import { LIMITS } from '@/lib/questions/written';
import type { SetContents, SetLibrary } from '@/lib/store/sets/schemas';
import { PICTURE_IS_UNUSED } from '@/lib/store/sets/sweep';
import { newCourse, type TestCourse } from '../../support/lms-course';
import { fixture, TINY_GIF } from '../../support/question-files';
import { makeSet, numberedWords, playWords, upload } from '../../support/sets';
import { useSite } from '../../support/site';

const site = useSite();

async function classroom(): Promise<{ course: TestCourse; teacher: Launched }> {
  const course = newCourse(site.lms);
  return { course, teacher: await course.launch(course.teacher, 'picker') };
}

const assign = (course: TestCourse, setId: string, objects = 3): ReturnType<TestCourse['assign']> =>
  course.assign({ source: { kind: 'set', setId }, settings: { objects } });
const titles = async (teacher: Launched): Promise<string[]> =>
  (await readApi<SetLibrary>(teacher, '/api/sets')).sets.map(({ title }) => title);
const prompts = (questions: { prompt: string }[]): string[] =>
  questions.map(({ prompt }) => prompt);

test('a large set rotates: missed and unseen questions come before known ones', async () => {
  const { course, teacher } = await classroom();
  const { setId } = await makeSet(teacher, numberedWords(10));
  const pupil = await course.launch(course.pupil, await assign(course, setId, 4));
  let missed = '';
  const first = prompts(await playWords(pupil, (prompt) => (missed ||= prompt) === prompt));
  const second = prompts(await playWords(pupil));
  const third = prompts(await playWords(pupil));
  expect(second.filter((prompt) => first.includes(prompt))).toEqual([missed]);
  expect(new Set([...first, ...second, ...third]).size).toBe(10);
});

test('a pupil who misses everything still meets new questions', async () => {
  const { course, teacher } = await classroom();
  const { setId } = await makeSet(teacher, numberedWords(20));
  const pupil = await course.launch(course.pupil, await assign(course, setId, 4));
  const first = prompts(await playWords(pupil, () => true));
  expect(prompts(await playWords(pupil)).filter((prompt) => first.includes(prompt))).toHaveLength(
    2,
  );
});

test('editing changes later rounds only, and a picture outlives its question', async () => {
  const { course, teacher } = await classroom();
  const { id: pictureId } = await (await upload(teacher, 'pictures', TINY_GIF)).json();
  const { id: spareId } = await (
    await upload(teacher, 'pictures', Buffer.concat([TINY_GIF, TINY_GIF]))
  ).json();
  const { setId, questions } = await makeSet(
    teacher,
    numberedWords(3).map((word) => ({ ...word, pictureId })),
  );
  const link = await assign(course, setId);
  const pupil = await course.launch(course.pupil, link);
  await readApi(pupil, '/api/play/rounds', {});

  const changed = numberedWords(6)
    .slice(3)
    .map((word, index) => ({ ...word, id: questions[index]!.id }));
  await readApi(teacher, `/api/sets/${setId}`, { title: 'Words', changed });
  expect(prompts(await playWords(pupil)).sort()).toEqual(prompts(questions));
  expect(prompts(await playWords(pupil)).sort()).toEqual(prompts(changed));

  const unused = await site.server.sql(
    `SELECT id FROM pictures WHERE id = ANY($1) AND ${PICTURE_IS_UNUSED}`,
    [[pictureId, spareId]],
  );
  expect(unused).toEqual([{ id: spareId }]);
  const picture = await fetch(`${site.server.url}/api/pictures/${pictureId}`);
  expect(picture.headers.get('content-type')).toBe('image/gif');
  expect(Buffer.from(await picture.arrayBuffer())).toEqual(TINY_GIF);
  expect((await fetch(`${site.server.url}/api/pictures/${randomUUID()}`)).status).toBe(404);
});

test('a set follows its owner across courses, and nobody else can touch it', async () => {
  const [mine, theirs] = [await classroom(), await classroom()];
  const { setId } = await makeSet(mine.teacher, numberedWords(3));
  const elsewhere = newCourse(site.lms);
  elsewhere.teacher.id = mine.course.teacher.id;
  expect(await titles(await elsewhere.launch(elsewhere.teacher, 'picker'))).toEqual(['Words']);

  const body = { title: 'Taken', changed: [] };
  for (const [path, sent] of [
    [''],
    ['/export?format=csv'],
    ['', body],
    ['/duplicate', body],
    ['/delete', {}],
  ] as const) {
    expect((await callApi(theirs.teacher, `/api/sets/${setId}${path}`, sent)).status).toBe(404);
  }
  await expect(assign(theirs.course, setId)).rejects.toThrow(/404/);
  const pupil = await mine.course.launch(mine.course.pupil, await assign(mine.course, setId));
  expect((await callApi(pupil, `/api/sets/${setId}`)).status).toBe(403);
  expect(await titles(mine.teacher)).toEqual(['Words']);
});

test('a co-teacher may copy a set in use, and deleting it stops no activity or course copy', async () => {
  const { course, teacher } = await classroom();
  const { setId, questions } = await makeSet(teacher, numberedWords(3));
  const link = await assign(course, setId);
  await course.launch(course.teacher, link);
  const colleague = await course.launch(course.enrol({ role: 'teacher' }), 'picker');
  expect(
    (await callApi(colleague, `/api/sets/${setId}`, { title: 'Mine', changed: [] })).status,
  ).toBe(404);
  const { id } = await readApi<{ id: string }>(colleague, `/api/sets/${setId}/duplicate`, {
    title: 'Mine',
  });

  await readApi(teacher, `/api/sets/${setId}/delete`, {});
  expect((await readApi<SetContents>(colleague, `/api/sets/${id}`)).questions).toEqual(questions);
  const nextYear = course.copy();
  const pupil = await nextYear.launch(nextYear.enrol(), nextYear.record.links.at(-1)!);
  expect(await playWords(pupil)).toHaveLength(3);

  await readApi(colleague, `/api/sets/${id}/delete`, {});
  expect(await site.server.sql('SELECT FROM question_sets WHERE id = $1', [id])).toEqual([]);
});

test('a refused save changes nothing, and text that Postgres refuses is cleaned', async () => {
  const { teacher } = await classroom();
  const { setId, questions } = await makeSet(teacher, [
    { kind: 'text', prompt: 'a\0b\ud800', accepted: [' x ', ''] },
  ]);
  const [{ id }] = questions as [(typeof questions)[0]];
  const word = (fields: object): object => ({
    ...numberedWords(1)[0],
    id: randomUUID(),
    ...fields,
  });
  for (const [code, change] of Object.entries({
    noAnswer: { changed: [word({}), word({ accepted: [] })] },
    lostPicture: { changed: [word({ pictureId: randomUUID() })] },
    noQuestions: { changed: [], removed: [id] },
    manyQuestions: { changed: Array.from({ length: LIMITS.questions }, () => word({})) },
  })) {
    expect(
      await (await callApi(teacher, `/api/sets/${setId}`, { title: 'New', ...change })).json(),
    ).toMatchObject({ code });
  }
  expect(await readApi(teacher, `/api/sets/${setId}`)).toEqual({
    title: 'Words',
    accentsMatter: false,
    decimalMark: 'point',
    questions: [{ id, kind: 'text', prompt: 'ab', accepted: ['x'] }],
  });
});

test('a file is previewed without making a set, and its GIFT export imports alike', async () => {
  const { teacher } = await classroom();
  const preview: ImportPreview = await (
    await upload(teacher, 'import', fixture('moodle.xml'))
  ).json();
  expect(preview.skipped).toHaveLength(2);
  expect(await titles(teacher)).toEqual([]);
  const { setId } = await makeSet(teacher, preview.questions);
  const exported = await (await callApi(teacher, `/api/sets/${setId}/export?format=gift`)).text();
  expect((await (await upload(teacher, 'import', exported)).json()).questions).toEqual(
    preview.questions,
  );
  expect(preview.questions[0]?.pictureId).toHaveLength(36);
});

test.each([
  ['import', () => new Uint8Array(LIMITS.fileBytes + 1), 413, 'too-large'],
  ['import', () => 'uno\tone\n'.repeat(LIMITS.questions + 1), 422, 'manyQuestions'],
  ['import?options=%7B', () => 'uno\tone', 400, 'bad-input'],
  ['pictures', () => '<svg xmlns="http://www.w3.org/2000/svg"/>', 422, 'pictureType'],
])('an upload to %s is refused with its cause (%#)', async (path, make, status, code) => {
  const response = await upload((await classroom()).teacher, path, make());
  expect([response.status, (await response.json()).code]).toEqual([status, code]);
});
