import type { Locator, Page } from '@playwright/test';
import { follow, press } from '../support/controls';
import { expect, expectAccessible, test as base, toolFrame } from '../support/fixtures';
import { solveObjects } from '../support/maze-player';
import { startServer, type TestServer } from '../support/server';

// The LMS that `npm start` serves, which has only one first course, so each test has a server.
const test = base.extend<{ ownServer: TestServer }>({
  async ownServer({ page }, use) {
    const server = await startServer();
    await page.goto(`${server.url}/practice`);
    await use(server);
    await server.stop();
  },
});

const activities = (page: Page): Locator =>
  page.getByRole('list', { name: 'Activities' }).getByRole('listitem');

async function addActivity(page: Page): Promise<void> {
  await follow(page, 'Add an activity');
  await toolFrame(page).getByRole('button', { name: 'Assign', exact: true }).click();
  await expect(activities(page)).toHaveCount(1);
}

async function expectPupilCanStart(page: Page): Promise<void> {
  await follow(page, 'Be a pupil');
  await activities(page).last().getByRole('link').click();
  await toolFrame(page).getByRole('button', { name: 'Start' }).click();
  await expect(toolFrame(page).getByRole('button', { name: /^Go to / })).toHaveCount(9);
}

test('the tour leads to a grade, which survives a crash and stays out of a copy', async ({
  page,
  ownServer,
}) => {
  expect(new URL(page.url()).hostname).not.toBe(new URL(ownServer.url).hostname);
  await addActivity(page);
  await follow(page, 'Play it');
  await toolFrame(page).getByRole('button', { name: 'Start' }).click();
  await solveObjects(toolFrame(page));
  await expect(toolFrame(page).getByText('Saved')).toBeVisible();
  await expect
    .poll(() => ownServer.sql('SELECT FROM deliveries WHERE sent_grade = 1'))
    .toHaveLength(1);
  await ownServer.kill();
  await ownServer.restart();

  await follow(page, 'Activities');
  await expectAccessible(page);
  await follow(page, 'See the grade');
  await expect(page.getByRole('row', { name: 'Pat Pupil' })).toContainText('100 / 100');
  await follow(page, 'Activities');
  await follow(page, 'See the charts');
  await expect(toolFrame(page).getByRole('table', { name: 'Class' })).toContainText('Pat Pupil');

  await follow(page, 'Activities');
  await press(page, 'Copy this course');
  await expect(page.getByRole('navigation')).toContainText('Year 4 Maths (copy)');
  await page.getByRole('button', { name: /^Duplicate/ }).click();
  await expect(activities(page)).toHaveCount(2);
  await expectPupilCanStart(page);
  await follow(page, 'Gradebook');
  await expect(page.getByRole('cell')).toHaveText(['–', '–']);
});

test('a registration link installs the tool for a new course', async ({ page, ownServer }) => {
  const { stdout: invitation } = await ownServer.cli('lms', 'invite', '--name', 'Rehearsal');
  await follow(page, 'All courses');
  await expectAccessible(page);
  await page.getByLabel('Registration link').fill(invitation.trim());
  await press(page, 'Register');
  await expect.poll(() => ownServer.sql('SELECT FROM lmses')).toHaveLength(2);
  await page.getByLabel('Behaves like').selectOption('Moodle');
  await press(page, 'Add the course');
  await addActivity(page);
  await expectPupilCanStart(page);
  expect(
    await ownServer.sql('SELECT name, practice FROM lmses JOIN contexts ON lms_id = lmses.id'),
  ).toEqual([{ name: 'Rehearsal', practice: true }]);
});

test('the made-up class improves, and its grades reach the gradebook', async ({
  page,
  ownServer,
}) => {
  test.slow();
  // The click waits for the whole term to be played.
  await page
    .getByRole('button', { name: 'Fill the course with a made-up class' })
    .click({ timeout: 280_000 });
  await toolFrame(page).getByRole('link', { name: 'The 7 times table' }).first().click();
  const rows = toolFrame(page).getByRole('table', { name: 'Class' }).getByRole('row');
  await expect(rows.filter({ hasText: '(made up)' })).toHaveCount(24);

  const [early, late] = await ownServer.sql<{ right: number; ms: number }>(
    `SELECT avg(correct::int)::float8 AS right, avg(last_key_ms)::float8 AS ms FROM answers
     WHERE try = 1 GROUP BY answered_at > now() - interval '3 weeks' ORDER BY min(answered_at)`,
  );
  expect(late!.right).toBeGreaterThan(early!.right);
  expect(late!.ms).toBeLessThan(early!.ms);

  const grades = await ownServer.sql('SELECT FROM results WHERE completed_at IS NOT NULL');
  expect(grades.length).toBeGreaterThan(60);
  await follow(page, 'Gradebook');
  await expect(async () => {
    await page.reload();
    expect(await page.getByRole('cell', { name: '/ 100' }).count()).toBe(grades.length);
  }).toPass();
  await expectAccessible(page);
});
