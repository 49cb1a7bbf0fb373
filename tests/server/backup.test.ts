import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { addGroup } from '@/lib/practice-lms/groups';
import type { Link } from '@/lib/practice-lms/model';
import { runCli } from '../support/cli';
import { createDatabase, query } from '../support/database';
import { startLms, type TestLms } from '../support/lms';
import { newCourse, type TestCourse } from '../support/lms-course';
import { visitPage } from '../support/lms-play';
import { startServer, type TestServer } from '../support/server';

// Line breaks of every kind, and the line that ends a table in a backup.
const AWKWARD_NAME = 'Zoë\n\\.\n\t\u2028😀';
const folder = fs.mkdtempSync(join(tmpdir(), 'fact-arcade-backup-'));
const backup = join(folder, 'monday.backup');
let server: TestServer;
let lms: TestLms;
let course: TestCourse;
let link: Link;
let reportsBefore: string[];

async function readReports(): Promise<string[]> {
  const teacher = await course.launch(course.teacher, link);
  const page = await (await visitPage(teacher)).text();
  const downloads = [...page.matchAll(/href="([^"]*csv[^"]*)"/g)].map(([, href]) => href!);
  const read = async (href: string): Promise<string> =>
    (await visitPage(teacher, href.replaceAll('&amp;', '&'))).text();
  const tables = page.match(/<table.*?<\/table>/gs) ?? [];
  return [...tables, ...(await Promise.all(downloads.map(read)))];
}

beforeAll(async () => {
  server = await startServer({ env: { DATABASE_URL: '', APP_SECRET: '' } });
  lms = await startLms(server);
  lms.interference.fault = ({ service }) => (service === 'score' ? 'outage' : undefined);
  course = newCourse(lms);
  addGroup(course.record, 'Foxes', [course.pupil]);
  link = await course.assign();
  await course.play(course.pupil, link, { misses: 1 });
  await server.sql(
    `WITH person AS (INSERT INTO people (name) VALUES ($1) RETURNING id)
     INSERT INTO identities SELECT person.id, lmses.id, 'awkward' FROM person, lmses LIMIT 1`,
    [AWKWARD_NAME],
  );
  const delayed = 'SELECT FROM deliveries WHERE delay IS NOT NULL';
  await vi.waitUntil(async () => (await server.sql(delayed)).length > 0, 30_000);
  reportsBefore = await readReports();
  expect(await server.cli('backup', backup)).toMatchObject({ code: 0 });
});
afterAll(async () => {
  await Promise.all([server.stop(), lms.stop()]);
  fs.rmSync(folder, { recursive: true });
});

test('restored into an empty folder, it gives the same reports and its LMS still works', async () => {
  const DATA_DIR = join(folder, 'restored');
  expect(await runCli(['restore', backup], { env: { DATA_DIR } })).toMatchObject({ code: 0 });
  await server.restart({ DATA_DIR });

  expect(
    await server.sql('SELECT FROM group_members JOIN lms_groups USING (group_id)'),
  ).toHaveLength(1);
  expect(reportsBefore.join()).toContain('Pat Pupil');
  expect(await readReports()).toEqual(reportsBefore);
  const people = await server.sql(
    `SELECT name FROM people JOIN identities ON person_id = id WHERE sub = 'awkward'`,
  );
  expect(people[0]).toEqual({ name: AWKWARD_NAME });

  delete lms.interference.fault;
  await server.sql('UPDATE graphile_worker._private_jobs SET run_at = now()');
  await expect.poll(() => course.grade(course.pupil, link)).toBeCloseTo(8 / 9);
  await course.play(course.pupil, link);
  await expect.poll(() => course.grade(course.pupil, link)).toBe(1);
});

test('only its owner can read a backup, and no backup replaces another', async () => {
  expect(fs.statSync(backup).mode & 0o077).toBe(0);
  expect((await server.cli('backup', backup)).stderr).toContain('exists already');
});

test('a backup that is cut short loads nothing, and a database in use is refused', async () => {
  const DATABASE_URL = await createDatabase({ migrated: false });
  const restore = (file: string, dataDir: string): ReturnType<typeof runCli> =>
    runCli(['restore', file], { env: { DATABASE_URL, DATA_DIR: join(folder, dataDir) } });
  const cut = join(folder, 'cut.backup');
  fs.writeFileSync(cut, fs.readFileSync(backup).subarray(0, -30));

  expect((await restore(cut, 'first')).stderr).toMatch(/^\S+ is not a whole .*\n$/);
  expect(await restore(backup, 'first')).toMatchObject({ code: 0 });
  expect((await restore(backup, 'second')).stderr).toContain('This database is in use');
  expect(await query(DATABASE_URL, 'SELECT FROM rounds')).toHaveLength(1);
});
