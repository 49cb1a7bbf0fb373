import { expect, expectAccessible, open, test as base } from '../support/fixtures';
import { NEW_WINDOW, openWithoutFrameCookies, pressForNewPage } from '../support/no-frame-cookies';

const START = { name: 'Start' };

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern.
  async context({}, use, testInfo) {
    const context = await openWithoutFrameCookies(testInfo.outputPath('profile'));
    await use(context);
    await context.close();
  },
});

for (const storage of ['frame', 'parent'] as const) {
  test(`Platform Storage in the ${storage} lets a pupil play in the frame`, async ({
    page,
    course,
  }) => {
    Object.assign(course.record, { mode: 'canvas', storage });
    const launches: (string | null)[] = [];
    page.on('request', (request) => {
      if (request.url().endsWith('/lti/launch')) launches.push(request.postData());
    });
    const frame = await open(page, course, course.pupil, await course.assign());
    await expect(frame.getByRole('button', START)).toBeVisible();
    expect(launches.at(-1)).toMatch(/proof=[0-9a-f]{64}/);
  });
}

test('Platform Storage falls back on the parent where the named frame is missing', async ({
  page,
  course,
}) => {
  course.record.mode = 'canvas';
  await page.addInitScript(() => {
    const remove = (): void => document.querySelector('[name=post_message_forwarding]')?.remove();
    addEventListener('DOMContentLoaded', remove);
  });
  const frame = await open(page, course, course.pupil, await course.assign());
  await expect(frame.getByRole('button', START)).toBeVisible();
});

for (const [where, settings] of [
  ['Moodle', { mode: 'moodle' }],
  ['an app that never answers', { mode: 'canvas', storage: 'nobody' }],
] as const) {
  test(`in ${where}, one click opens the game in a new window, with a way back`, async ({
    page,
    course,
  }) => {
    Object.assign(course.record, settings);
    const frame = await open(page, course, course.pupil, await course.assign(), 'phone');
    await expect(frame.getByRole('link', NEW_WINDOW)).toBeVisible();
    await expectAccessible(page);
    const window = await pressForNewPage(frame.getByRole('link', NEW_WINDOW));
    await expect(window.getByRole('button', START)).toBeVisible();
    const closing = window.waitForEvent('close');
    await window
      .getByRole('button', { name: 'Back to the course' })
      .dispatchEvent('click')
      .catch(() => undefined);
    await closing;
  });
}

test('a double click opens one window, since Moodle would refuse a second', async ({
  page,
  context,
  course,
}) => {
  const frame = await open(page, course, course.pupil, await course.assign());
  await frame.getByRole('link', NEW_WINDOW).waitFor();
  await page.frame('tool')!.waitForLoadState();
  const before = context.pages().length;
  const opening = context.waitForEvent('page');
  await frame.getByRole('link', NEW_WINDOW).dblclick();
  await expect((await opening).getByRole('button', START)).toBeVisible();
  expect(context.pages()).toHaveLength(before + 1);
});

test('the picker comes back from the new window to the frame', async ({ page, course }) => {
  const frame = await open(page, course, course.teacher, 'picker');
  const window = await pressForNewPage(frame.getByRole('link', NEW_WINDOW));
  await frame.getByRole('button', { name: 'Assign', exact: true }).click();
  await expect.poll(() => course.record.links).toHaveLength(1);
  expect(window.isClosed()).toBe(true);
});

test('reports open in a new tab, until a pupil launches', async ({ page, course }) => {
  course.record.mode = 'canvas';
  const link = await course.assign({ title: 'Sevens' });
  const frame = await open(page, course, course.teacher, link);
  const offer = frame.getByRole('button', { name: 'Open in a new tab' });
  await expect(offer).toBeVisible();
  await expectAccessible(page);
  await (await pressForNewPage(offer)).waitForURL('**/teach/**');
  const tab = await pressForNewPage(offer);
  await expect(tab.getByRole('heading', { name: 'Sevens' })).toBeVisible();

  await open(page, course, course.pupil, link);
  await expect(frame.getByRole('button', START)).toBeVisible();
  expect((await tab.reload())!.status()).toBe(401);
});
