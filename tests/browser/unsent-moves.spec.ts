import type { Page } from '@playwright/test';
import type { Link, Member } from '@/lib/practice-lms/model';
import { cutOff, missThenSolve } from '../support/cut-off';
import { expect, test } from '../support/fixtures';
import { button, type Screen } from '../support/game-frame';
import type { TestCourse } from '../support/lms-course';
import { objectsIn, solveObjects } from '../support/maze-player';
import type { TestServer } from '../support/server';

/** In a window of its own: with third-party cookies blocked, a frame has no storage. */
async function open(page: Page, course: TestCourse, pupil: Member, link: Link): Promise<Page> {
  await page.goto('about:blank');
  await page.goto((await course.launch(pupil, link)).destination.href);
  return page;
}

async function startMaze(page: Page, course: TestCourse) {
  const link = await course.assign({ settings: { objects: 3 } });
  await button(await open(page, course, course.pupil, link), 'Start').click();
  await expect(objectsIn(page).first()).toBeEnabled();
  return { link, game: page };
}

const verdicts = async (server: TestServer, link: Link): Promise<unknown[]> => {
  const rows = await server.sql(
    'SELECT correct FROM answers WHERE activity_id = $1 ORDER BY move_number',
    [link.custom.activity],
  );
  return rows.map(({ correct }) => correct);
};

const kept = (game: Screen): Promise<string> =>
  game.locator('html').evaluate(() => {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith('unsent-moves'));
    return keys.map((key) => key + localStorage.getItem(key)).join();
  });

test.beforeEach(({ page }) => void page.on('dialog', (dialog) => void dialog.accept()));

test('answers given offline outlast a reload, a miss included', async ({
  page,
  course,
  server,
}) => {
  const { link, game } = await startMaze(page, course);
  await cutOff(game);
  await missThenSolve(game);
  expect(await verdicts(server, link)).toEqual([]);

  await page.reload();
  await expect(game.getByText('Your round is waiting')).toBeVisible();
  expect(await verdicts(server, link)).toEqual([false, true]);
  expect(await kept(game)).toBe('');
  await button(game, 'Start').click();
  await expect(objectsIn(game)).toHaveCount(2);
});

test('a round finished offline waits through a classmate’s turn, and names nobody', async ({
  page,
  course,
  server,
}) => {
  const { link, game } = await startMaze(page, course);
  await cutOff(game);
  await solveObjects(game);
  await expect(game.getByText('3 of 3 right at first try')).toBeVisible();

  const [pat] = await server.sql(
    `SELECT enrolment_id, person_id, rounds.id FROM rounds
     JOIN enrolments ON enrolments.id = enrolment_id WHERE activity_id = $1`,
    [link.custom.activity],
  );
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  await open(page, course, course.pupils[1]!, link);
  await expect(game.getByText('Playing as Penny Pupil')).toBeVisible();
  await button(game, 'Start').click();
  await solveObjects(game, 1);
  await expect(game.getByText('Saved')).toBeVisible();
  expect(requested.join()).not.toContain(pat!.id);
  expect(await kept(game)).toContain('answer');
  expect(await kept(game)).not.toMatch(RegExp(`Pat|eyJ|${pat!.enrolment_id}|${pat!.person_id}`));

  await open(page, course, course.pupil, link);
  await expect(game.getByText('100%')).toBeVisible();
  await expect.poll(() => course.grade(course.pupil, link)).toBe(1);
});

test('a second tab goes on after the first one’s unsent answers', async ({
  page,
  context,
  course,
  server,
}) => {
  const { link, game } = await startMaze(page, course);
  const otherGame = await open(await context.newPage(), course, course.pupil, link);
  await expect(button(otherGame, 'Start')).toBeVisible();
  await cutOff(game);
  await missThenSolve(game);

  await button(otherGame, 'Start').click();
  await expect(objectsIn(otherGame)).toHaveCount(2);
  expect(await verdicts(server, link)).toEqual([false, true]);
});

for (const isReopened of [false, true]) {
  test(`answers overtaken on another device are owned up to, ${isReopened ? 'at the next launch' : 'at once'}`, async ({
    page,
    course,
  }) => {
    const { link, game } = await startMaze(page, course);
    const reconnect = await cutOff(game);
    await missThenSolve(game);
    await course.play(course.pupil, link);
    await (isReopened ? open(page, course, course.pupil, link) : reconnect());

    await expect(game.getByRole('alert')).toContainText('could not be saved');
    await button(game, 'Carry on here').click();
    await expect(button(game, 'Start')).toBeVisible();
    expect(await kept(game)).toBe('');
  });
}

test('answers outlast a launch that ends, and the pupil is told so', async ({
  page,
  course,
  server,
}) => {
  const { link, game } = await startMaze(page, course);
  const reconnect = await cutOff(game);
  await missThenSolve(game);
  await page.route('**/moves', (route) =>
    route.continue({ headers: { ...route.request().headers(), authorization: 'Bearer ended' } }),
  );
  await reconnect();
  await expect(game.getByRole('alert')).toContainText('kept on this device');

  await page.unrouteAll();
  await open(page, course, course.pupil, link);
  await expect(game.getByText('Your round is waiting')).toBeVisible();
  expect(await verdicts(server, link)).toEqual([false, true]);
});
