import { fillCourse } from '@/lib/practice-lms/made-up/fill-course';
import { expect, expectAccessible, open, test } from '../support/fixtures';
import { newCourse } from '../support/lms-course';
import { missing } from '../support/lms-play';
import { solveObjects } from '../support/maze-player';
import { playInThePast, shareDatabase } from '../support/past-rounds';
import { printedPages } from '../support/printed-pages';
import { addCookies, type Scene } from '../support/screens/scene';

const DAY_MS = 86_400_000;
const WEEK_MS = 7 * DAY_MS;

let letGo: () => Promise<void>;
test.beforeAll(({ server }) => void (letGo = shareDatabase(server)));
test.afterAll(() => letGo());

test('the first screen says what to do for the made-up class, and flags a handful', async ({
  page,
  lms,
  server,
}) => {
  test.slow();
  const course = newCourse(lms, { pupils: 0 });
  await fillCourse(lms, course.record, course.teacher);
  // Moodle turns down a grade that comes within a second of the last, which shows a notice until it is resent.
  const unsent =
    'SELECT FROM results LEFT JOIN deliveries USING (activity_id, enrolment_id) WHERE activity_id = ANY($1) AND completed_at IS NOT NULL AND grade IS DISTINCT FROM sent_grade';
  const activityIds = course.record.links.map(({ custom }) => custom.activity);
  await expect.poll(() => server.sql(unsent, [activityIds]), { timeout: 120_000 }).toEqual([]);
  await page.setViewportSize({ width: 1366, height: 1200 });

  for (const destination of [course.record.links[0]!, 'course-menu'] as const) {
    for (const size of ['phone', 'tablet'] as const) {
      const frame = await open(page, course, course.teacher, destination, size);
      const needs = frame.getByRole('region', { name: 'Needs attention' }).getByRole('listitem');
      // Which three depends on the questions dealt, but never one who was made to do well.
      const struggling = /^(?!Amara|Chloé|Inés|Keiko|Priya|Tariq|Wen).*% right lately.*\d/;
      await expect(needs.nth(2)).toBeVisible();
      expect(await needs.count()).toBeLessThanOrEqual(5);
      for (const need of await needs.all()) await expect(need).toHaveText(struggling);
      const toDo = frame.getByRole('region', { name: 'This week' }).getByRole('listitem');
      const isOverview = destination === 'course-menu';
      if (isOverview) await expect(toDo.first()).toContainText(/^Take these \w+ for the \ds/);
      const lastOnScreen = isOverview ? toDo.last() : needs.last().getByRole('paragraph').first();
      await expect(lastOnScreen).toBeInViewport({ ratio: 1 });
    }
  }

  const frame = await open(page, course, course.teacher, 'course-menu');
  await expect(frame.getByText('Help this pupil get started').locator('..')).toContainText('Oscar');
  await frame.getByRole('link', { name: 'Progress', exact: true }).click();
  await expect(frame.locator('.recharts-wrapper')).toHaveCount(4);
  await frame
    .getByRole('table', { name: 'Facts by pupil' })
    .getByRole('link', { name: 'Finn' })
    .click();
  await expect(frame.getByText('Seems to use the wrong operation')).toBeVisible();
});

test('a teacher narrows the heat map to an activity, and opens the answers behind a cell', async ({
  page,
  course,
}) => {
  const assign = (table: number) =>
    course.assign({ title: `The ${table}s`, source: { kind: 'arithmetic', tables: [table] } });
  const [sevens, threes] = [await assign(7), await assign(3)];
  await course.play(course.pupil, sevens, { misses: 9 });
  await course.play(course.pupil, threes);
  const frame = await open(page, course, course.teacher, sevens);
  await frame.getByRole('link', { name: 'Progress', exact: true }).click();
  const cells = frame.getByRole('table', { name: 'Multiplying' }).getByRole('link');
  await expect(cells).toHaveText([...Array(9).fill('1/1'), ...Array(9).fill('0/1!')]);

  await frame.getByText('Choose an activity or dates').click();
  await frame.getByRole('combobox', { name: 'Activity' }).selectOption('The 7s');
  await frame.getByRole('button', { name: 'Show' }).click();
  await expect(cells).toHaveCount(9);
  await expectAccessible(page);

  await frame.getByRole('link', { name: '(8 × 7)' }).click();
  await expect(frame.getByRole('row', { name: 'Pat Pupil' })).toContainText('typed 57');
  await frame.getByRole('link', { name: 'Pat Pupil' }).click();
  await expect(frame.getByRole('row', { name: '57' }).last()).toContainText('Off by one');
});

test('a pupil is told what a round improved, and sees their map fill in', async ({
  page,
  course,
}) => {
  const link = await course.assign({
    settings: { objects: 3 },
    source: { kind: 'arithmetic', tables: [7], min: 6, max: 8 },
  });
  await playInThePast(await course.launch(course.pupil, link), Date.now() - DAY_MS, missing());
  // A busy machine must not make the browser's answers slow.
  const teacher = await open(page, course, course.teacher, link);
  await teacher.getByRole('link', { name: 'Settings' }).click();
  await expect(async () => {
    await teacher.getByLabel('Fluent within').fill('59');
    await teacher.getByLabel('Fluent within').fill('60');
    await expect(teacher.getByText('Not saved yet')).toBeVisible({ timeout: 500 });
  }).toPass();
  await Promise.all([
    page.waitForResponse('**/api/reports/settings*'),
    teacher.getByRole('button', { name: 'Save' }).click(),
  ]);

  const game = await open(page, course, course.pupil, link);
  await game.getByRole('button', { name: 'Start' }).click();
  await solveObjects(game);
  await expect(game.getByText('3 new stars on your map')).toBeVisible();

  await page.reload();
  await game.getByRole('button', { name: 'My progress' }).click();
  await expect(game.getByRole('progressbar', { name: '3 stars out of 3' })).toBeVisible();
  await expect(game.getByRole('img', { name: '8 × 7: Star won' })).toBeVisible();
  await expectAccessible(page);
});

for (const operations of [
  ['add'],
  ['add', 'multiply'],
  ['add', 'subtract', 'multiply', 'divide'],
] as const) {
  test(`a parent’s report of the largest maps (${operations.length}) prints on one page, and a worksheet before its key`, async ({
    page,
    course,
  }) => {
    const tables = Array.from({ length: 21 }, (_, table) => table);
    const link = await course.assign({
      source: { kind: 'arithmetic', operations: [...operations], tables, min: 0, max: 20 },
    });
    const launched = await course.launch(course.pupil, link);
    for (let weeksAgo = 7; weeksAgo > 0; weeksAgo--) {
      await playInThePast(launched, Date.now() - weeksAgo * WEEK_MS, missing({ misses: 5 }));
    }
    const { destination, cookie } = await course.launch(course.teacher, link);
    await addCookies({ page } as Scene, cookie);
    await page.goto(destination.href.replace(/activities.*/, 'progress'));
    await page.getByRole('link', { name: 'Pat Pupil' }).last().click();
    for (const [name, pages] of [
      ['Report for a parent', 1],
      ['Worksheet', 2],
    ] as const) {
      await page.getByRole('link', { name }).click();
      await page.getByRole('button', { name: 'Print' }).waitFor();
      await page.waitForLoadState();
      expect(await printedPages(page)).toEqual([pages, pages]);
      await page.getByRole('link', { name: 'Back to Pat' }).click();
    }
  });
}
