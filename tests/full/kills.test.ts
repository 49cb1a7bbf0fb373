import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test } from 'vitest';
import { newCourse } from '../support/lms-course';
import { useSchool } from '../support/lti';

const school = useSchool();

test('a worker killed in mid-delivery delays the grade by under two minutes', async () => {
  const { server, moodle } = school;
  const course = newCourse(moodle);
  const link = await course.assign();
  const held = new Promise<void>((arrive) => {
    moodle.interference.fault = ({ service }) =>
      service === 'score' ? new Promise(() => arrive()) : undefined;
  });
  await course.play(course.pupil, link);
  await held;
  await server.kill();
  delete moodle.interference.fault;
  await server.restart();
  await expect.poll(() => course.grade(course.pupil, link), { timeout: 120_000 }).toBe(1);
}, 180_000);

test('a worker that is killed is replaced, and SIGTERM stops them all', async () => {
  const { server } = school;
  await server.restart({ WORKERS: '2', LOG_LEVEL: 'debug' });
  const answeringPids = (): number[] => [
    ...new Set(
      [...server.output().matchAll(/"pid":(\d+).*"\/healthz"/g)].map(([, pid]) => Number(pid)),
    ),
  ];
  const countWorkers = async (): Promise<number> => {
    // A connection that is handed to a worker just as it dies is never answered.
    const options = { agent: false, signal: AbortSignal.timeout(3000) };
    await once(request(`${server.url}/healthz`, options).end(), 'response').catch(String);
    return answeringPids().length;
  };
  await expect.poll(countWorkers).toBe(2);
  process.kill(answeringPids()[0]!, 'SIGKILL');
  await expect.poll(countWorkers).toBe(3);
  expect(await server.kill('SIGTERM')).toBe(0);
  for (const pid of answeringPids()) expect(() => process.kill(pid, 0)).toThrow('ESRCH');
});
