import { expect, test } from 'vitest';
import type { OpenRound } from '@/lib/play/protocol';
import { mazeMoves } from '@/lib/practice-lms/made-up/maze-moves';
import { callApi, readApi } from '@/lib/practice-lms/visitor';
import { databaseUrlFor, query } from '../support/database';
import { newCourse } from '../support/lms-course';
import { missing } from '../support/lms-play';
import { failStatements } from '../support/locks';
import { useSite } from '../support/site';

const site = useSite();
const health = async (): Promise<number> => (await fetch(`${site.server.url}/healthz`)).status;

async function setReadOnly(isReadOnly: boolean): Promise<void> {
  const name = new URL(site.server.databaseUrl).pathname.slice(1);
  const administer = (sql: string): Promise<unknown> => query(databaseUrlFor('postgres'), sql);
  await administer(`ALTER DATABASE ${name} SET default_transaction_read_only = ${isReadOnly}`);
  await administer(
    `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '${name}'`,
  );
}

test.each([
  ['disk is full', () => failStatements(site.server, 'INSERT ON move_batches', 'disk_full')],
  ['is read-only', () => setReadOnly(true).then(() => () => setReadOnly(false))],
])(
  'a database that cannot write gives 503 until it is mended, and says why: %s',
  async (cause, breakWrites) => {
    const course = newCourse(site.lms);
    const link = await course.assign();
    const pupil = await course.launch(course.pupil, link);
    const round = await readApi<OpenRound>(pupil, '/api/play/rounds', {});
    const batch = { from: 0, moves: mazeMoves(round, missing()) };
    const save = (): Promise<Response> =>
      callApi(pupil, `/api/play/rounds/${round.id}/moves`, batch);
    const mend = await breakWrites();

    await expect.poll(async () => (await save()).text()).toContain(cause);
    expect([(await save()).status, await health()]).toEqual([503, 503]);
    await expect.poll(site.server.output).toContain(cause);
    expect((await callApi(pupil, '/api/play/opening')).status).toBe(200);

    await mend();
    await expect.poll(health).toBe(200);
    expect((await save()).status).toBe(200);
    await expect.poll(() => course.grade(course.pupil, link)).toBe(1);
  },
);
