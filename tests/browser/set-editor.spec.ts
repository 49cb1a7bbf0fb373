import type { FrameLocator, Locator, Page } from '@playwright/test';
import { readApi } from '@/lib/practice-lms/visitor';
import type { SetContents, SetLibrary } from '@/lib/store/sets/schemas';
import { expect, expectAccessible, open, test } from '../support/fixtures';
import { button } from '../support/game-frame';
import { holdUp } from '../support/hold-up';
import type { TestCourse } from '../support/lms-course';
import { TINY_GIF } from '../support/question-files';
import { dialogButton, openSets } from '../support/set-pages';
import { makeSet, numberedWords } from '../support/sets';

const STALE = 'changed in another tab';
const nameField = (frame: FrameLocator): Locator => frame.getByLabel('Name of the set');

/** The teacher's set "Words", and what the server holds. */
async function withSet(course: TestCourse) {
  const teacher = await course.launch(course.teacher, 'picker');
  const { setId } = await makeSet(teacher, numberedWords(3));
  return {
    teacher,
    setId,
    stored: () => readApi<SetContents>(teacher, `/api/sets/${setId}`),
    library: () => readApi<SetLibrary>(teacher, '/api/sets'),
  };
}

async function edit(page: Page, course: TestCourse): Promise<FrameLocator> {
  const frame = await openSets(page, course);
  await button(frame, 'Edit').click();
  await expect(nameField(frame)).toBeVisible();
  return frame;
}

async function choosePicture(frame: FrameLocator): Promise<void> {
  await button(frame, /Word 1/).click();
  await frame.getByText('Picture, feedback and maze object').click();
  await frame
    .getByLabel(/^Picture/)
    .setInputFiles({ name: 'dot.gif', mimeType: 'image/gif', buffer: TINY_GIF });
}

test('saving waits for a picture that is on its way', async ({ page, course }) => {
  const { stored } = await withSet(course);
  const frame = await edit(page, course);
  const release = await holdUp(page, '**/api/sets/pictures');
  await choosePicture(frame);
  await button(frame, 'Save set').click();
  await expect(frame.getByText('Sending the picture for question 2')).toBeVisible();
  await nameField(frame).fill('Typed meanwhile');
  release();
  await expect(frame.getByRole('dialog')).toBeHidden();
  const { title, questions } = await stored();
  expect(title).toBe('Typed meanwhile');
  expect(questions[1]?.pictureId).toHaveLength(36);
});

test('a picture that fails after its question was closed stops the save', async ({
  page,
  course,
}) => {
  const { stored } = await withSet(course);
  const frame = await edit(page, course);
  const request = new Promise<() => Promise<void>>((resolve) =>
    page.route('**/api/sets/pictures', (route) => resolve(() => route.abort()), { times: 1 }),
  );
  await choosePicture(frame);
  await button(frame, 'Add a question').click();
  await (
    await request
  )();
  await button(frame, 'Save set').click();
  await expect(frame.getByRole('alert').filter({ hasText: 'question 2 was not' })).toBeVisible();
  await expectAccessible(page);
  await button(frame, 'Try again').click();
  await button(frame, 'Save set').click();
  await expect(frame.getByRole('dialog')).toBeHidden();
  expect((await stored()).questions[1]?.pictureId).toHaveLength(36);
});

test('a second tab is warned before it replaces a draft or a save', async ({
  page,
  context,
  course,
}) => {
  const { stored } = await withSet(course);
  const first = await edit(page, course);
  const second = await edit(await context.newPage(), course);
  await nameField(first).fill('First');
  await expect(first.getByText('Draft kept')).toBeVisible();
  await nameField(second).fill('Second');
  await expect(second.getByText(STALE)).toBeVisible();
  await button(second, 'Drop my changes and show theirs').click();
  await expect(nameField(second)).toHaveValue('First');

  await nameField(second).fill('Second');
  await button(second, /Word 2/).click();
  await second.getByLabel('Accepted answers').fill('from the second');
  await button(second, 'Save set').click();
  await expect(second.getByRole('dialog')).toBeHidden();
  await button(first, 'Save set').click();
  await expect(first.getByText(STALE)).toBeVisible();
  await expectAccessible(page);
  await button(first, 'Save mine instead').click();
  await expect(first.getByRole('dialog')).toBeHidden();
  expect(await stored()).toMatchObject({
    title: 'First',
    questions: [{}, {}, { accepted: ['from the second'] }],
  });
});

test('a set that is deleted while it is open can still be saved whole', async ({
  page,
  course,
}) => {
  const { teacher, setId, library } = await withSet(course);
  const frame = await edit(page, course);
  await readApi(teacher, `/api/sets/${setId}/delete`, {});
  await button(frame, 'Save set').click();
  await button(frame, 'Save mine instead').click();
  await expect(frame.getByRole('dialog')).toBeHidden();
  expect(await library()).toMatchObject({
    sets: [{ title: 'Words', questionCount: 3 }],
    drafts: [],
  });
});

test('a lost reply is not taken for another tab, and a slow save takes no more typing', async ({
  page,
  course,
}) => {
  const { setId, stored } = await withSet(course);
  const frame = await edit(page, course);
  await page.route('**/draft', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await nameField(frame).fill('Lost');
  await expect(frame.getByText('only in this window')).toBeVisible();
  await nameField(frame).fill('Found');
  const release = await holdUp(page, `**/api/sets/${setId}`);
  await button(frame, 'Save set').dblclick();
  await expect(frame.getByText('Saving…')).toBeVisible();
  await nameField(frame).pressSequentially('!');
  await expect(nameField(frame)).toHaveValue('Found');
  release();
  await expect(frame.getByRole('dialog')).toBeHidden();
  expect((await stored()).title).toBe('Found');
});

test('what was typed just before Back is kept', async ({ page, course }) => {
  const { library } = await withSet(course);
  const frame = await edit(page, course);
  // The first try fails, so that the draft is still waiting however slow the test is.
  await page.route('**/draft', (route) => route.abort(), { times: 1 });
  await nameField(frame).fill('Just typed');
  await expect(frame.getByText('only in this window')).toBeVisible();
  await nameField(frame).evaluate(() => history.back());
  await expect(frame.getByRole('dialog')).toBeHidden();
  await expect.poll(async () => (await library()).drafts).toMatchObject([{ title: 'Just typed' }]);
});

test('Back asks before it loses a paste in a frame with no storage', async ({ page, course }) => {
  const frame = await openSets(page, course);
  await button(frame, 'Paste or import').click();
  await frame.getByLabel('Paste your questions').fill('uno - one');
  const refused = page.waitForEvent('dialog').then((dialog) => dialog.dismiss());
  await frame.locator('body').evaluate(() => history.back());
  await refused;
  await expect(frame.getByLabel('Paste your questions')).toHaveValue('uno - one');
});

test('a double click does its work once', async ({ page, course }) => {
  const { library } = await withSet(course);
  const frame = await openSets(page, course);
  // Slow enough for the first click's request to be answered before the second.
  const slowly = { delay: 300 };
  await button(frame, 'Duplicate').dblclick(slowly);
  await expect(frame.getByRole('heading', { level: 2 })).toHaveText(['Words (copy)', 'Words']);
  await button(frame, 'Edit').first().dblclick(slowly);
  await button(frame, 'Add a question').dblclick(slowly);
  await expect(frame.getByRole('dialog').getByRole('listitem')).toHaveCount(4);
  expect((await library()).sets).toHaveLength(2);
});

test('a deleted set leaves the library, and a copy of it exists only once saved', async ({
  page,
  course,
}) => {
  const { setId, library } = await withSet(course);
  const link = await course.assign({ source: { kind: 'set', setId } });
  let frame = await openSets(page, course);
  await button(frame, 'Delete').click();
  await dialogButton(frame, 'Delete').click();
  await expect(frame.getByText('No question sets yet')).toBeVisible();

  frame = await open(page, course, course.teacher, link);
  await frame.getByRole('link', { name: 'Edit', exact: true }).click();
  await button(frame, 'Edit my own copy').click();
  await expect(nameField(frame)).toHaveValue('Words (copy)');
  await dialogButton(frame, 'Close').click();
  await expect(frame.getByRole('dialog')).toBeHidden();
  expect(await library()).toEqual({ sets: [], drafts: [] });

  await button(frame, 'Edit my own copy').click();
  await button(frame, 'Save set').click();
  await expect(frame.getByRole('dialog')).toBeHidden();
  await expect(frame.getByLabel('Question set').locator(':checked')).toHaveText(
    'Words (copy) (3 questions)',
  );
});

test('numbers keep their value in a draft with no decimal mark, and when the mark changes', async ({
  page,
  course,
}) => {
  const { teacher, setId, stored } = await withSet(course);
  await readApi(teacher, `/api/sets/${setId}`, {
    title: 'Words',
    decimalMark: 'comma',
    changed: [],
  });
  const form = { id: crypto.randomUUID(), kind: 'number', prompt: 'Nine eighths?', value: '1.125' };
  const changed = [{ ...form, tolerance: '', accepted: [], choices: [], right: true }];
  const draft = { title: 'Words', accentsMatter: false, changed, removed: [] };
  await readApi(teacher, `/api/sets/${setId}/draft`, draft);
  const frame = await edit(page, course);
  await expect(button(frame, /Nine eighths/)).toContainText('1,125');
  await frame.getByRole('dialog').getByRole('combobox').selectOption('point');
  await expect(button(frame, /Nine eighths/)).toContainText('1.125');
  await button(frame, 'Save set').click();
  await expect(frame.getByRole('dialog')).toBeHidden();
  expect(await stored()).toMatchObject({
    decimalMark: 'point',
    questions: [{}, {}, {}, { value: 1.125 }],
  });
});

test('a copy whose reply was lost shows in the library', async ({ page, course }) => {
  await makeSet(await course.launch(course.teacher, 'picker'), numberedWords(1));
  const frame = await openSets(page, course);
  await page.route('**/duplicate', (route) => route.fetch().then(() => route.abort()));
  await button(frame, 'Duplicate').click();
  await expect(frame.getByRole('heading', { level: 2 })).toHaveText(['Words (copy)', 'Words']);
});
