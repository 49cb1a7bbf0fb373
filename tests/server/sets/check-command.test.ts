import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runCli } from '../../support/cli';
import { fixturePath } from '../../support/question-files';

test('prints the questions, and what was skipped with its line and reason', async () => {
  const { code, stdout } = await runCli([
    'questions',
    'check',
    fixturePath('moodle.xml'),
    '--json',
  ]);
  const { questions, skipped } = JSON.parse(stdout);
  expect(code).toBe(0);
  expect(questions[1]).toEqual({
    prompt: 'If a<b, which agent is Bond?',
    kind: 'text',
    accepted: ['007'],
  });
  expect(skipped[0]).toMatchObject({
    where: 'line 28',
    reason: 'Its picture “kite.png” is not in the file.',
  });
});

test('says how it read a number, and takes the decimal mark as an option', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'questions-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'far.csv');
  writeFileSync(file, 'Question;Answer;Tolerance\nHow far?;3.000;0\n');
  const { stdout } = await runCli([
    'questions',
    'check',
    file,
    '--json',
    '--decimal-mark',
    'comma',
  ]);
  expect(JSON.parse(stdout)).toEqual({
    format: 'table',
    questions: [{ prompt: 'How far?', kind: 'number', value: 3000, tolerance: 0 }],
    skipped: [],
    notes: [
      expect.objectContaining({ where: 'line 1', reason: 'This was read as the headings.' }),
      expect.objectContaining({ where: 'line 2', reason: expect.stringContaining('as thousands') }),
    ],
  });
});

test('fails with the option that would settle an unclear file', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'questions-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'quiz.txt');
  writeFileSync(file, 'question@choice1@choice2\nSky?@blue@red\n');
  const check = (...options: string[]): ReturnType<typeof runCli> =>
    runCli(['questions', 'check', file, ...options]);

  expect(await check()).toMatchObject({ code: 1, stderr: expect.stringContaining('--separator') });
  expect(await check('--separator', '@')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--right-answer first'),
  });
  expect((await check('--separator', '@', '--right-answer', 'first')).stdout).toContain(
    '[x] blue  [ ] red',
  );
});
