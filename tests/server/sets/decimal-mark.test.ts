import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { callApi, readApi } from '@/lib/practice-lms/visitor';
import { knownMigrations, migrate } from '@/lib/store/database/migrate';
import { createDatabase, query } from '../../support/database';
import { newCourse } from '../../support/lms-course';
import { useSite } from '../../support/site';

const site = useSite();

test('a set that was stored without a decimal mark takes the one that its answers show', async () => {
  const marks = {
    '2,5 1.000': 'comma',
    '10.000': 'comma',
    '−0,5': 'comma',
    '2.5 1,000': 'point',
    '2.5 10.000': 'point',
    '1,250': 'point',
    '1,000 2,500 3,4': 'point',
    dog: 'point',
  };
  const database = await createDatabase({ migrated: false });
  await migrate(
    database,
    knownMigrations().find((name) => name.endsWith('_tables')),
  );
  await query(
    database,
    `WITH sets AS (INSERT INTO question_sets (title) SELECT unnest($1::text[]) RETURNING id, title)
     INSERT INTO set_questions (set_id, id, position, content)
     SELECT id, gen_random_uuid(), 1,
       jsonb_build_object('kind', 'text', 'prompt', '?', 'accepted', ARRAY[answer])
     FROM sets, string_to_table(title, ' ') AS answer`,
    [Object.keys(marks)],
  );
  const sums = { 'Combien font 2,5 × 1,25 ?': 'comma', 'How far is (3,4) from (0,0)?': 'point' };
  await query(
    database,
    `WITH sets AS (INSERT INTO question_sets (title) SELECT unnest($1::text[]) RETURNING id, title)
     INSERT INTO set_questions (set_id, id, position, content)
     SELECT id, gen_random_uuid(), 1,
       jsonb_build_object('kind', 'number', 'prompt', title, 'value', 3.125, 'tolerance', 0)
     FROM sets`,
    [Object.keys(sums)],
  );
  await migrate(database);
  const rows = await query(
    database,
    'SELECT title, decimal_mark FROM question_sets WHERE size > 0',
  );
  expect(Object.fromEntries(rows.map((row) => [row.title, row.decimal_mark]))).toEqual({
    ...marks,
    ...sums,
  });
});

test('a set keeps its decimal mark through a save, a copy and its exports', async () => {
  const course = newCourse(site.lms);
  const teacher = await course.launch(course.teacher, 'picker');
  const path = `/api/sets/${randomUUID()}`;
  const changed = [{ id: randomUUID(), kind: 'number', prompt: '?', value: 1.125, tolerance: 0 }];
  await readApi(teacher, path, { title: 'Commas', decimalMark: 'comma', changed });
  await readApi(teacher, path, { title: 'Renamed', changed: [] });
  const { id } = await readApi<{ id: string }>(teacher, `${path}/duplicate`, { title: 'Copy' });
  expect(await readApi(teacher, `/api/sets/${id}`)).toMatchObject({ decimalMark: 'comma' });
  const exported = async (format: string): Promise<string> =>
    (await callApi(teacher, `${path}/export?format=${format}`)).text();
  expect(await exported('csv')).toContain('number,?,"1,125",0,,,,comma');
  expect(await exported('gift')).toMatch(/^\/\/ decimal mark: comma\n.*#1\.125:0/s);
});
