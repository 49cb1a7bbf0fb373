import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import type { OpenRound } from '@/lib/play/protocol';
import { mazeMoves } from '@/lib/practice-lms/made-up/maze-moves';
import type { Link } from '@/lib/practice-lms/model';
import { callApi, readApi, submit } from '@/lib/practice-lms/visitor';
import { databaseUrlFor, query } from '../support/database';
import { startLms, type TestLms } from '../support/lms';
import { newCourse, type TestCourse } from '../support/lms-course';
import { missing, playMaze } from '../support/lms-play';
import { reservePort } from '../support/ports';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
let lms: TestLms;
let course: TestCourse;
let link: Link;

beforeEach(async () => {
  server = await startServer({ public: true });
  lms = await startLms(server);
  course = newCourse(lms);
  link = await course.assign();
});
afterEach(() => Promise.all([server.stop(), lms.stop()]));

const health = async (): Promise<number> => (await fetch(`${server.url}/healthz`)).status;

test('a login on one instance is launched on another, and played on the first', async () => {
  const other = await startServer({ env: { ...server.env, PORT: await reservePort() } });
  try {
    const { form, cookie } = await course.beginLaunch(course.pupil, link);
    const response = await submit({ form: { ...form, action: `${other.url}/lti/launch` }, cookie });
    const destination = new URL(response.headers.get('location')!, server.url);
    await playMaze({ destination, token: destination.hash.slice(1), cookie });
    await expect.poll(() => course.grade(course.pupil, link)).toBe(1);
  } finally {
    await other.stop();
  }
});

test('a round sent to two instances, in turns and twice over, is stored once', async () => {
  const other = await startServer({ env: { ...server.env, PORT: await reservePort() } });
  onTestFinished(() => other.stop());
  const here = await course.launch(course.pupil, link);
  const there = { ...here, destination: new URL(other.url) };
  const round = await readApi<OpenRound>(here, '/api/play/rounds', {});
  const moves = mazeMoves(round, missing({ misses: 1 }));
  for (let from = 0; from < moves.length; from += 7) {
    const batch = { from, moves: moves.slice(from, from + 7) };
    for (const instance of from % 3 === 0 ? [here, there] : [there, here]) {
      await readApi(instance, `/api/play/rounds/${round.id}/moves`, batch);
    }
  }
  expect(await server.sql('SELECT FROM answers')).toHaveLength(10);
  await expect.poll(() => course.grade(course.pupil, link)).toBeCloseTo(8 / 9);
});

test('SIGTERM lets a request in flight finish', async () => {
  const { token } = await course.launch(course.pupil, link);
  const slow = request(`${server.url}/api/play/rounds`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-length': 2, expect: '100-continue' },
  });
  await once(slow, 'continue');
  const exited = server.kill('SIGTERM');
  await expect.poll(() => health().catch(() => 'closed')).toBe('closed');
  const [response] = await once(slow.end('{}'), 'response');
  expect(JSON.parse(await text(response))).toMatchObject({ moveCount: 0 });
  expect(await exited).toBe(0);
});

test('a grade that a killed instance was delivering is delivered by the next', async () => {
  await new Promise<void>((resolve, reject) => {
    lms.interference.fault = ({ service }) => {
      if (service === 'score') return new Promise(() => resolve());
    };
    course.play(course.pupil, link).catch(reject);
  });
  await server.kill();
  delete lms.interference.fault;
  expect(course.grade(course.pupil, link)).toBeNull();
  // Spares the wait for the delivery's own lease, which outlasts any request to an LMS.
  await server.sql('UPDATE deliveries SET sending_until = now()');
  await server.restart();
  await expect.poll(() => course.grade(course.pupil, link)).toBe(1);
});

test('while Postgres is away requests get 503, and then everything recovers', async () => {
  const launched = await course.launch(course.pupil, link);
  const name = new URL(server.databaseUrl).pathname.slice(1);
  const administer = (sql: string): Promise<unknown> => query(databaseUrlFor('postgres'), sql);

  await administer(`ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
  await administer(
    `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '${name}'`,
  );
  expect((await callApi(launched, '/api/play/rounds', {})).status).toBe(503);
  expect(await health()).toBe(503);
  expect((await fetch(server.url)).status).toBe(503);

  await administer(`ALTER DATABASE ${name} ALLOW_CONNECTIONS true`);
  await expect.poll(health).toBe(200);
  await playMaze(launched);
  await expect.poll(() => course.grade(course.pupil, link)).toBe(1);
});
