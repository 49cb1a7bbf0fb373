import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type CliResult, type Environment, runCli } from '../support/cli';
import { createDatabase, query } from '../support/database';
import { reservePort } from '../support/ports';

const cwd = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'fact-arcade-errors-')));
let settings: Environment;

const run = (command: string, env: Environment = {}): Promise<CliResult> =>
  runCli(command.split(' '), { cwd, env: { ...settings, ...env } });

beforeAll(async () => {
  settings = { DATABASE_URL: await createDatabase(), PORT: await reservePort() };
  fs.mkdirSync(join(cwd, 'folder'));
  fs.writeFileSync(join(cwd, 'notes.txt'), 'Not a backup');
  fs.mkdirSync(join(cwd, 'damaged'));
  fs.writeFileSync(join(cwd, 'damaged/practice-lms.json'), '{"lastId":');
  expect(await run('backup whole.backup')).toMatchObject({ code: 0 });
});
afterAll(() => fs.rmSync(cwd, { recursive: true }));

test.each<[string, Environment, RegExp]>([
  ['backup missing/a.backup', {}, /^Cannot use missing: it does not exist\./],
  ['backup notes.txt/a.backup', {}, /^Cannot use notes\.txt.*: a file is where a folder should be/],
  ['backup folder', {}, /^folder is a folder: .*file/],
  ['restore missing.backup', {}, /^Cannot use missing\.backup: it does not exist\./],
  ['restore folder', {}, /^Cannot use folder: it is a folder, not a file\./],
  ['restore notes.txt', {}, /^notes\.txt is not a whole Fact Arcade backup/],
  ['questions check missing.csv', {}, /missing\.csv.* not exist/],
  ['admin list', { DATABASE_URL: '', DATA_DIR: 'notes.txt' }, /notes\.txt.*: a file is where/],
  ['start', { DATA_DIR: 'damaged', LOG_LEVEL: 'error' }, /practice-lms\.json is damaged/],
])('“%s” with %j says what is wrong in one plain line', async (command, env, message) => {
  const { code, stderr } = await run(command, env);
  expect(stderr).toMatch(message);
  expect(stderr).toMatch(/^.*\n$/);
  expect(stderr).not.toMatch(/\bE[A-Z]{4,}\b/);
  expect(code).toBe(1);
});

test('a restore whose DATA_DIR cannot be made leaves the database empty', async () => {
  const DATABASE_URL = await createDatabase({ migrated: false });
  const { stderr } = await run('restore whole.backup', { DATABASE_URL, DATA_DIR: 'notes.txt' });
  expect(stderr).toContain('a file is where a folder should be');
  expect(await query(DATABASE_URL, `SELECT FROM pg_tables WHERE schemaname = 'public'`)).toEqual(
    [],
  );
});

test('what Postgres refuses is one line too', async () => {
  const empty = await createDatabase({ migrated: false });
  const DATABASE_URL = `${empty}?options=-c%20default_transaction_read_only%3Don`;
  const { stderr } = await run('admin list', { DATABASE_URL });
  expect(stderr).toMatch(/^Postgres refused: .*read-only.*\n$/);
});

test('a command in the wrong folder says that it made a new database', async () => {
  const env = { DATABASE_URL: '', DATA_DIR: 'elsewhere' };
  expect((await run('admin list', env)).stderr).toMatch(/elsewhere held no database/);
});
