import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { registrationOf } from '@/lib/practice-lms/lms';
import { registrationUrl } from '@/lib/practice-lms/protocol/registration';
import { installTool } from '@/lib/practice-lms/school';
import { openAsAdmin, PASSWORD, passwordLinkIn } from '../support/admin';
import { follow, press } from '../support/controls';
import { expect, test } from '../support/fixtures';
import { startBareLms } from '../support/lms';
import { newCourse } from '../support/lms-course';
import { startOidcProvider } from '../support/oidc-provider';
import { startServer } from '../support/server';

const fill = (page: Page, label: string, text: string) =>
  page.getByLabel(label, { exact: true }).fill(text);
const alertIn = (page: Page) => page.getByRole('main').getByRole('alert');
const overviewIn = (page: Page) => page.getByRole('heading', { name: 'Overview' });

test('the first admin starts from the printed link, then signs in by the school’s provider', async ({
  page,
}) => {
  const provider = await startOidcProvider();
  const server = await startServer({ env: provider.env });
  await page.goto(`${server.url}/admin`);
  await expect(page.getByRole('heading', { name: 'There is no admin yet' })).toBeVisible();

  await page.goto(passwordLinkIn(server.output()));
  await fill(page, 'Login', 'ada@school.example');
  await fill(page, 'New password', PASSWORD);
  await fill(page, 'New password again', `${PASSWORD}!`);
  await press(page, 'Save and sign in');
  await expect(alertIn(page)).toHaveText('The two passwords differ.');
  await fill(page, 'New password again', PASSWORD);
  await press(page, 'Save and sign in');
  await expect(overviewIn(page)).toBeVisible();

  await press(page, 'Sign out');
  provider.next.person = { sub: '2', email: 'pupil@school.example', email_verified: true };
  await press(page, 'Use your school’s sign-on');
  await expect(alertIn(page)).toContainText('lets in only the admins');
  provider.next.person = { sub: '1', email: 'ada@school.example', email_verified: true };
  await press(page, 'Use your school’s sign-on');
  await expect(overviewIn(page)).toBeVisible();

  await page.goto(passwordLinkIn(server.output()));
  await expect(alertIn(page)).toHaveText('This link has been used or has expired.');
  await server.stop();
  provider.close();
});

test.describe('a signed-in admin', () => {
  test.beforeEach(({ page, server }) => openAsAdmin(page, server));

  test('registers Canvas by link, looks up a refused launch and approves its deployment', async ({
    page,
  }) => {
    const lms = await startBareLms({ mode: 'canvas' });
    await follow(page, 'LMSs');
    await follow(page, 'Add an LMS');
    await fill(page, 'Name (optional)', 'District Canvas');
    await fill(page, 'Private host (optional)', '127.0.0.1');
    await press(page, 'Make a link');
    const registered = await fetch(
      registrationUrl(lms, await page.getByLabel('One-time link', { exact: true }).inputValue()),
    );
    expect(registered.status).toBe(200);
    const [first, second] = [newCourse(lms), newCourse(lms, { deploymentId: '7:second' })];
    await first.launch(first.teacher, 'picker');
    await expect(second.launch(second.teacher, 'picker')).rejects.toThrow('unknown-deployment');

    await follow(page, 'Failed launches');
    await fill(page, 'Look up a code', 'Unknown deployment');
    await press(page, 'Search');
    await expect(page.getByText('a deployment that is not approved')).toBeVisible();
    await follow(page, 'District Canvas');
    await press(page, 'Approve 7:second');
    await expect(page.getByRole('listitem').filter({ hasText: '7:second' })).toContainText(
      'Approved',
    );
    await second.launch(second.teacher, 'picker');
    await lms.stop();
  });

  test('adds an LMS by hand, is told what is wrong, then disables and removes it', async ({
    page,
    server,
  }) => {
    const lms = await startBareLms();
    const registration = registrationOf(lms, installTool(lms, server.url, randomUUID()).clientId);
    await page.goto(`${server.url}/admin/lmses/add`);
    await expect(page.getByLabel('Canvas JSON address', { exact: true })).toHaveValue(
      `${server.url}/lti/canvas.json`,
    );
    await expect(page.getByRole('button', { name: 'Add LMS' })).toBeEnabled();
    await page.getByLabel('Kind of LMS').selectOption('Moodle');
    await fill(page, 'Address of the LMS', 'http://moodle.example/');
    await expect(page.getByLabel('Token address')).toHaveValue(
      'http://moodle.example/mod/lti/token.php',
    );
    await fill(page, 'Name', '<b>Hill</b> School');
    await fill(page, 'Client id', registration.clientId);
    await fill(page, 'Deployment id (optional)', registration.deploymentId);
    await press(page, 'Add LMS');
    await expect(alertIn(page)).toContainText('Issuer must start with https://');
    await expect(page.getByLabel('Issuer')).toBeFocused();

    await fill(page, 'Issuer', registration.issuer);
    await fill(page, 'Authentication address', registration.authUrl);
    await fill(page, 'Token address', registration.tokenUrl);
    await fill(page, 'Keys address', registration.keysUrl);
    await press(page, 'Add LMS');
    await expect(page.getByRole('heading', { name: '<b>Hill</b> School' })).toBeVisible();
    const course = newCourse(lms);
    const launch = () => course.launch(course.teacher, 'picker');
    await launch();

    page.once('dialog', (dialog) => dialog.dismiss());
    await press(page, 'Disable');
    await launch();
    page.once('dialog', (dialog) => dialog.accept());
    await press(page, 'Disable');
    await expect(page.getByText('Disabled', { exact: true })).toBeVisible();
    await expect(launch()).rejects.toThrow('lms-disabled');
    await press(page, 'Enable');
    await expect(page.getByText('Enabled', { exact: true })).toBeVisible();
    await launch();

    await fill(page, 'Confirmation', 'erase');
    await press(page, 'Erase this LMS');
    await follow(page, 'audit log');
    await expect(page.getByRole('row').filter({ hasText: 'Hill' })).toContainText([
      /Erased/,
      /Enabled/,
      /Disabled/,
      /Added/,
    ]);
    await lms.stop();
  });

  test('reads why a grade was refused, and resends it', async ({ page, course }) => {
    course.record.mode = 'canvas';
    const link = await course.assign({ title: 'Sevens' });
    const concluded = { errors: { message: 'This course has concluded.' } };
    course.lms.interference.fault = ({ service }) =>
      service === 'score' ? Response.json(concluded, { status: 422 }) : undefined;
    await course.play(course.pupil, link);
    const entry = page.getByRole('listitem').filter({ hasText: 'Sevens' });
    await expect(async () => {
      await follow(page, 'Undelivered grades');
      await expect(entry).toContainText(/1 grade refused.*The course has concluded/, {
        timeout: 1000,
      });
    }).toPass();

    delete course.lms.interference.fault;
    await press(page, 'Resend Sevens');
    await expect(entry).toBeHidden();
    await expect.poll(() => course.grade(course.pupil, link)).toBe(1);
  });

  test('finds a pupil without typing accents, downloads their records and erases them', async ({
    page,
    course,
  }) => {
    await course.play(
      course.enrol({ givenName: 'Zoë', familyName: 'Núñez' }),
      await course.assign(),
    );
    await follow(page, 'People');
    for (const [text, found] of [
      ['%', 0],
      ['nunez ZOE', 1],
    ] as const) {
      await fill(page, 'Name, or id in the LMS', text);
      await press(page, 'Search');
      await expect(page.getByRole('table').getByRole('link')).toHaveCount(found);
    }
    await expect(page.getByRole('cell', { name: 'Pupil', exact: true })).toBeVisible();
    await follow(page, 'Zoë Núñez');
    const download = page.waitForEvent('download');
    await press(page, 'Download export');
    const records = JSON.parse(await readFile(await (await download).path(), 'utf8'));
    expect(records).toMatchObject({ people: [{ name: 'Zoë Núñez' }], results: [{ grade: 1 }] });

    await fill(page, 'Confirmation', 'yes');
    await press(page, 'Erase this person');
    await expect(alertIn(page)).toHaveText('Confirmation must be the word “erase”.');
    await fill(page, 'Confirmation', 'Erase');
    await press(page, 'Erase this person');
    await expect(page.getByText(/^Erased a person of .* Entry \d+/)).toBeVisible();
    await page.goBack();
    await expect(page.getByText('Nobody matches')).toBeVisible();
  });

  test('previews a retention period, sets it and turns it off', async ({ page, server }) => {
    await follow(page, 'Retention');
    await fill(page, 'Days without use', '400');
    await press(page, 'See the effect');
    await expect(page.getByText('nothing would be erased today')).toBeVisible();
    expect(await server.sql('SELECT FROM retention')).toEqual([]);
    await press(page, 'Erase after 400 days');
    await expect(page.getByText('Records are erased after 400 days')).toBeVisible();
    await press(page, 'Turn the period off');
    await expect(page.getByText('No period is set')).toBeVisible();
  });

  test('keeps a look, and gets English whatever their language', async ({ page, server }) => {
    await page.goto(`${server.url}/admin?lang=fr`);
    await expect(page.getByRole('button', { name: 'Sign out' })).toBeEnabled();
    await page.getByLabel('Options').click();
    await page.getByLabel('Look').selectOption('Dark');
    await expect(page.getByRole('combobox')).toHaveCount(1);
    await page.keyboard.press('Escape');
    await follow(page, 'Audit log');
    await expect(page.getByRole('heading', { name: 'Audit log' })).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  });

  test('adds a colleague, who chooses a password', async ({ page }) => {
    await follow(page, 'Admins');
    await fill(page, 'Login', 'Grace@school.example');
    await press(page, 'Add admin');
    await page.goto(await page.getByLabel('One-time link', { exact: true }).inputValue());
    await expect(page.getByLabel('Login')).toHaveValue('grace@school.example');
    await fill(page, 'New password', PASSWORD);
    await fill(page, 'New password again', PASSWORD);
    await press(page, 'Save and sign in');
    await expect(page.getByRole('banner')).toContainText('grace@school.example');
  });
});
