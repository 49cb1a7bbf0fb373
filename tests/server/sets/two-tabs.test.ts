import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { callApi, readApi } from '@/lib/practice-lms/visitor';
import type { SetLibrary, SetVersion } from '@/lib/store/sets/schemas';
import { newCourse } from '../../support/lms-course';
import { makeSet, numberedWords } from '../../support/sets';
import { useSite } from '../../support/site';

const site = useSite();

async function openSet() {
  const course = newCourse(site.lms);
  const teacher = await course.launch(course.teacher, 'picker');
  const { setId } = await makeSet(teacher, numberedWords(3));
  const path = `/api/sets/${setId}`;
  const { version } = await (await callApi(teacher, `${path}/version`)).json();
  const send = (action: string, title: string, basedOn: string = version) =>
    callApi(teacher, path + action, {
      title,
      accentsMatter: false,
      changed: [],
      removed: [],
      basedOn,
    });
  const stored = async () => [
    await readApi(teacher, path),
    await readApi(teacher, `${path}/draft`),
  ];
  return { course, teacher, setId, send, stored };
}

test.each([
  ['a draft', 'a draft', '/draft', '/draft'],
  ['a save', 'a draft', '', '/draft'],
  ['a discard', 'a draft', '/discard', '/draft'],
  ['a draft', 'a save', '/draft', ''],
  ['a save', 'a save', '', ''],
])('%s is refused after %s from another tab, until it names that version', async (...row) => {
  const [, , second, first] = row;
  const { send, stored } = await openSet();
  const { version } = (await (await send(first, 'First')).json()) as SetVersion;
  const before = await stored();
  const refused = await send(second, 'Second');
  expect([refused.status, await refused.json()]).toMatchObject([409, { code: 'stale', version }]);
  expect(await stored()).toEqual(before);
  expect((await send(second, 'Second', version)).status).toBe(200);
  expect(await stored()).not.toEqual(before);
});

test.each(['/draft', ''])(
  'what is sent to "%s" again after a lost reply passes',
  async (action) => {
    const { send } = await openSet();
    const first = await (await send(action, 'Once')).json();
    expect(await (await send(action, 'Once')).json()).toEqual(first);
  },
);

test('of two saves at the same moment, one is refused', async () => {
  const { send } = await openSet();
  const replies = await Promise.all([send('', 'One'), send('', 'Two')]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test('a save to a set that another tab has deleted is stale', async () => {
  const { send } = await openSet();
  await send('/delete', '');
  expect((await (await send('', 'Late')).json()).code).toBe('stale');
});

test('a deleted set leaves every list, but for the form of an activity that uses it', async () => {
  const { course, teacher, setId, send } = await openSet();
  await course.assign({ source: { kind: 'set', setId } });
  const colleague = await course.launch(course.enrol({ role: 'teacher' }), 'picker');
  const stranger = (await openSet()).teacher;
  const lists = (query = '') =>
    Promise.all(
      [teacher, colleague, stranger].map(async (reader) =>
        (await readApi<SetLibrary>(reader, `/api/sets${query}`)).sets.some(
          ({ id }) => id === setId,
        ),
      ),
    );
  expect(await lists()).toEqual([true, true, false]);
  await send('/delete', '');
  expect(await lists()).toEqual([false, false, false]);
  expect(await lists(`?assigned=${randomUUID()}`)).toEqual([false, false, false]);
  expect(await lists(`?assigned=${setId}`)).toEqual([true, true, false]);
});
