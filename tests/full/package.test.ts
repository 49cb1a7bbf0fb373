import { exec } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { startLms } from '../support/lms';
import { newCourse } from '../support/lms-course';
import { visitPage } from '../support/lms-play';
import { startServer } from '../support/server';

const run = promisify(exec);

async function installPackedCopy(folder: string): Promise<string> {
  const packed = await run(`npm pack --silent --ignore-scripts --pack-destination="${folder}"`);
  writeFileSync(join(folder, 'package.json'), '{}');
  const options = '--prefer-offline --ignore-scripts --no-audit --no-fund --loglevel=error';
  await run(`npm install ${options} --prefix . ./${packed.stdout.trim()}`, { cwd: folder });
  return join(folder, 'node_modules/fact-arcade/bin/fact-arcade.js');
}

test('the packed tarball, installed elsewhere, takes a round through to the grade', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'fact-arcade-package-'));
  onTestFinished(() => rmSync(folder, { recursive: true }), 120_000);
  const bin = await installPackedCopy(folder);
  const server = await startServer({ bin, cwd: folder, env: { DATABASE_URL: '', APP_SECRET: '' } });
  onTestFinished(() => server.stop());
  const course = newCourse(await startLms(server));
  const link = await course.assign();

  const player = await (await visitPage(await course.launch(course.pupil, link))).text();
  await course.play(course.pupil, link, { misses: 1 });
  await expect.poll(() => course.grade(course.pupil, link)).toBeCloseTo(8 / 9);
  const report = await (await visitPage(await course.launch(course.teacher, link))).text();
  expect(report).toContain('Pat Pupil');

  for (const page of [player, report]) {
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(page)!;
    expect((await fetch(new URL(script!, server.url))).status).toBe(200);
  }
}, 600_000);
