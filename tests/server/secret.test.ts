import { expect, onTestFinished, test } from 'vitest';
import { startLms } from '../support/lms';
import { newCourse } from '../support/lms-course';
import { startServer } from '../support/server';

test('a changed APP_SECRET is refused until `secret reset`, which loses no work', async () => {
  const server = await startServer();
  const lms = await startLms(server);
  onTestFinished(async () => void (await Promise.all([server.stop(), lms.stop()])));
  const course = newCourse(lms);
  const link = await course.assign();
  await course.play(course.pupil, link, { misses: 1 });
  expect((await server.cli('secret', 'reset')).stdout).toContain('Nothing changed');

  const APP_SECRET = 'another secret, and long enough to be accepted';
  await expect(server.restart({ APP_SECRET })).rejects.toThrow(
    /stopped:\nAPP_SECRET is not the one .* `fact-arcade secret reset` .*\n$/,
  );
  expect((await server.cli('secret', 'reset')).stdout).toContain('new signing key');
  await server.restart();

  const { standing } = await course.play(course.pupil, link);
  expect(standing?.roundsFinished).toBe(2);
  await expect.poll(() => course.grade(course.pupil, link)).toBe(1);
});
