import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Launched, submit } from '@/lib/practice-lms/visitor';
import { startLms, type TestLms } from '../support/lms';
import { newCourse } from '../support/lms-course';
import { playMaze, visitPage } from '../support/lms-play';
import { reservePort } from '../support/ports';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
let lms: TestLms;
let pupilLaunch: Launched;
let teacherLaunch: Launched;

// One lesson, with things going wrong in it: a forged launch, an LMS that is down, a broken table.
beforeAll(async () => {
  const env = { METRICS_PORT: await reservePort(), WORKERS: '2', LOG_LEVEL: 'debug' };
  server = await startServer({ public: true, env });
  lms = await startLms(server);
  lms.interference.fault = ({ service }) => (service === 'score' ? 'outage' : undefined);
  const course = newCourse(lms);
  const pupil = course.enrol({ givenName: 'Zanzibar', familyName: 'Quixote' });
  const link = await course.assign();
  pupilLaunch = await course.launch(pupil, link);
  teacherLaunch = await course.launch(course.teacher, link);
  await playMaze(pupilLaunch);
  await visitPage(teacherLaunch);
  await submit(await course.beginLaunch(pupil, link, { claims: (claims) => (claims.exp = 1) }));
  await server.sql('ALTER TABLE answers ADD CONSTRAINT broken CHECK (false) NOT VALID');
  await expect(playMaze(pupilLaunch)).rejects.toThrow('500');
});
afterAll(() => Promise.all([server.stop(), lms.stop()]));

test('metrics count launches, saves and waiting grades over all workers', async () => {
  const metrics = await (await fetch(`http://127.0.0.1:${server.env.METRICS_PORT}/metrics`)).text();
  expect(metrics).toContain('fact_arcade_launches_total{outcome="accepted"} 3\n');
  expect(metrics).toContain('fact_arcade_launches_total{outcome="refused"} 1\n');
  expect(metrics).toContain('fact_arcade_save_seconds_count 1\n');
  expect(metrics).toContain('fact_arcade_undelivered_grades 1\n');
  const [, age] = /^fact_arcade_oldest_undelivered_grade_seconds (.+)$/m.exec(metrics)!;
  expect(Number(age)).toBeGreaterThan(0);
});

test('metrics are not on the public port', async () => {
  expect((await fetch(`${server.url}/metrics`)).status).toBe(404);
});

test('the log is JSON lines that name the fault and hold no names, rows or tokens', () => {
  const output = server.output();
  const lines = output.split('\n').filter((line) => line !== '' && !line.includes('/admin/'));
  for (const line of lines) expect(JSON.parse(line)).toHaveProperty('level');
  expect(output).toContain('violates check constraint');
  const secrets = [pupilLaunch.token, teacherLaunch.cookie, server.appSecret];
  for (const secret of ['Zanzibar', 'Quixote', 'Failing row', 'eyJ', ...secrets]) {
    expect(output).not.toContain(secret);
  }
});
