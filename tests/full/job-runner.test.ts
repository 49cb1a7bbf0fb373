import { afterAll, beforeAll, expect, test } from 'vitest';
import { signedInAdmin } from '../support/admin';
import { startLms, type TestLms } from '../support/lms';
import { newCourse } from '../support/lms-course';
import { failStatements } from '../support/locks';
import { jobsFor } from '../support/lti';
import { reservePort } from '../support/ports';
import { startServer, type TestServer } from '../support/server';

const JOBS = 'graphile_worker._private_jobs';

let server: TestServer;
let lms: TestLms;
beforeAll(async () => {
  server = await startServer({ env: { METRICS_PORT: await reservePort() } });
  lms = await startLms(server);
});
afterAll(() => Promise.all([server.stop(), lms.stop()]));

async function metric(name: string): Promise<number> {
  const metrics = await (await fetch(`http://127.0.0.1:${server.env.METRICS_PORT}/metrics`)).text();
  return Number(new RegExp(`^fact_arcade_${name} (.+)$`, 'm').exec(metrics)?.[1]);
}

test('grades go on after the runner could not record the end of a job', async () => {
  const course = newCourse(lms);
  const link = await course.assign();
  await expect.poll(() => server.sql(`SELECT FROM ${JOBS}`)).toEqual([]);
  // A sequence counts the failures, since nothing else outlasts their rollback.
  await server.sql(`
    CREATE SEQUENCE failures;
    CREATE FUNCTION fail_once() RETURNS trigger LANGUAGE plpgsql AS
      'BEGIN IF nextval(''failures'') = 1 THEN RAISE admin_shutdown; END IF; RETURN NULL; END';
    CREATE TRIGGER failing_once BEFORE DELETE ON ${JOBS} EXECUTE FUNCTION fail_once()`);
  await course.play(course.pupil, link);
  await expect.poll(() => server.sql('SELECT FROM failures WHERE is_called')).toHaveLength(1);

  await course.play(course.pupils[1]!, link);

  await expect.poll(() => course.grade(course.pupils[1]!, link)).toBe(1);
  await expect.poll(() => jobsFor(server, link.custom.activity!)).toBe(0);
  expect(server.output()).toMatch(/"code":"57P01".*The job runner is down/);
});

test('while the runner is down, the log, a metric and the overview say so', async () => {
  const admin = await signedInAdmin(server);
  const course = newCourse(lms);
  const link = await course.assign();
  await expect.poll(() => metric('job_runner_up')).toBe(1);
  const from = server.output().length;

  const mend = await failStatements(server, `UPDATE OF locked_by ON ${JOBS}`);
  await course.play(course.pupil, link);
  await expect.poll(() => metric('job_runner_up')).toBe(0);
  expect(await admin.read('/admin')).toContain('Background jobs have stopped');
  expect(course.grade(course.pupil, link)).toBeNull();

  await mend();
  await expect.poll(() => course.grade(course.pupil, link)).toBe(1);
  await expect.poll(() => metric('job_runner_up')).toBe(1);
  expect(await admin.read('/admin')).not.toContain('Background jobs');
  expect(
    server
      .output()
      .slice(from)
      .match(/The job runner is \w+/g),
  ).toEqual(['The job runner is down', 'The job runner is back']);
});

test('the age of a waiting grade does not start again at each try', async () => {
  lms.interference.fault = ({ service }) => (service === 'score' ? 'outage' : undefined);
  const course = newCourse(lms);
  await course.play(course.pupil, await course.assign());
  await server.sql(`UPDATE results SET earned_at = earned_at - interval '1 hour'`);
  await expect.poll(() => metric('oldest_undelivered_grade_seconds')).toBeGreaterThan(3600);
  expect(await metric('undelivered_grades')).toBe(1);
});
