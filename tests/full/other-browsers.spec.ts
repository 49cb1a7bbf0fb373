import { mkdirSync } from 'node:fs';
import type { Mode } from '@/lib/practice-lms/model';
import { pageUrl } from '@/lib/practice-lms/pages/layout';
import { OTHER_BROWSERS } from '@/scripts/browser';
import { PASSWORD } from '../support/admin';
import { expect, test as base } from '../support/fixtures';
import { startServer } from '../support/server';
import { startFirefox } from '../support/webdriver/firefox';
import { Visitor } from '../support/webdriver/visitor';
import { startWebKit } from '../support/webdriver/webkit';

const BROWSERS = [
  { name: 'Firefox', start: startFirefox, framesKeepCookies: true },
  { name: 'WebKitGTK', start: startWebKit, framesKeepCookies: false },
] as const;

const ON_PURPOSE = 'breach-on-purpose';
// Firefox also complains of the cookie that is set for WebKit's sake, which keeps no Secure one.
const PROVOKED = new RegExp(`${ON_PURPOSE}|^Cookie “open” rejected`);
const OPEN_QUESTION = `document.querySelector('[aria-label*=" equals what"]')?.getAttribute('aria-label')`;
const OBJECTS_LEFT = `document.querySelectorAll('[aria-label^="Go to "]').length`;

/** Misses the first question once, with 99, and answers the other eight and two bonus prizes. */
async function playMaze(pupil: Visitor): Promise<void> {
  for (const left of [9, 8, 7, 7, 6, 5, 4, 4, 3, 2, 1]) {
    await pupil.finds(OBJECTS_LEFT, new RegExp(`^${left}$`));
    await pupil.presses(/^Go to /);
    const [, a, b] = await pupil.finds(OPEN_QUESTION, /^(\d+) times (\d+)/);
    if (left === 9) {
      await pupil.driver.type('99');
      await pupil.sees(/Not 99/);
    }
    await pupil.driver.type(String(Number(a) * Number(b)));
    await pupil.finds(OPEN_QUESTION, /^undefined$/);
  }
  await pupil.sees(/8 of 9 right at first try/);
  await pupil.sees(/Saved/);
}

/** Cookies that the tool was given as a site in its own right are kept from its frame. */
async function expectTrackingPrevention(visitor: Visitor, tool: string, picker: string) {
  const { driver } = visitor;
  await driver.goto(`${tool}/lti/signed-out`);
  for (const cookie of ['plain=1', 'open=1; SameSite=None', 'secure=1; SameSite=None; Secure']) {
    await driver.read(`document.cookie = '${cookie}'`);
  }
  await visitor.finds('document.cookie', /plain=1/);
  await driver.goto(picker);
  await visitor.finds('location.pathname', /^\/assign$/);
  expect(await driver.read('document.cookie')).not.toMatch(/plain|open|secure/);
}

/** Finding no breach of the content security policy means something only if one would be found. */
async function expectBreachesNoticed({ driver }: Visitor): Promise<void> {
  const base = `Object.assign(document.createElement('base'), { href: '/${ON_PURPOSE}' })`;
  await driver.read(`document.head.appendChild(${base}).remove() ?? ''`);
  await expect.poll(() => driver.problems().join()).toContain(ON_PURPOSE);
}

/** A browser's first report is fetched again, in its time zone, which would race the next step. */
async function openReportInNewTab(teacher: Visitor): Promise<string> {
  const tab = await teacher.followsToNewTab(/^Open in a new tab$/);
  await teacher.finds(`performance.getEntriesByType('resource').map(({ name }) => name)`, /_rsc=/);
  return tab;
}

for (const { name, start, framesKeepCookies } of BROWSERS) {
  const program = OTHER_BROWSERS[name].find();

  const test = base.extend<{ visitor: Visitor }>({
    // Playwright's own browser is not needed.
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern.
    async problems({}, use) {
      const problems: string[] = [];
      await use(problems);
      expect(problems).toEqual([]);
    },
    async visitor({ problems }, use, testInfo) {
      const profile = testInfo.outputPath('profile');
      mkdirSync(profile, { recursive: true });
      const driver = await start(program!, profile);
      await use(new Visitor(driver));
      problems.push(...driver.problems().filter((problem) => !PROVOKED.test(problem)));
      if (testInfo.errors.length > 0) await driver.photograph(testInfo.outputPath('failure.png'));
      await driver.quit();
    },
  });

  test.describe(program ? name : `${name} (NOT RUN: it is not installed)`, () => {
    test.skip(!program, `On Debian: apt-get install ${OTHER_BROWSERS[name].packages}`);
    test.slow();

    for (const mode of ['moodle', 'canvas'] as Mode[]) {
      test(`with tracking prevention, in ${mode} mode: assign, play, grade and report`, async ({
        visitor,
        course,
        server,
      }) => {
        const { driver } = visitor;
        const { lms, record, teacher, pupil } = course;
        const at = (member = teacher, path = ''): string =>
          pageUrl({ lms, course: record, member }, path);
        record.mode = mode;
        await expectTrackingPrevention(visitor, server.url, at(teacher, '/add'));
        if (!framesKeepCookies) {
          const kept = `(document.cookie = 'own=1; SameSite=None', document.cookie)`;
          expect(await driver.read(kept)).toBe('');
        }
        await expectBreachesNoticed(visitor);
        const [home, tabs] = [await driver.currentTab(), await driver.tabs()];

        await visitor.presses(/^7$/);
        await visitor.presses(/^Assign$/);
        await visitor.finds('location.href', /\/courses\/[^/]+\?as=/);
        const link = record.links[0]!;
        link.published = true;

        await driver.goto(at(pupil, `/links/${link.id}`));
        await visitor.presses(/^Start$/);
        await playMaze(visitor);
        expect(await driver.tabs()).toEqual(tabs);
        await expect.poll(() => course.grade(pupil, link)).toBeCloseTo(8 / 9, 3);
        await driver.goto(at(teacher, '/grades'));
        await visitor.sees(/Pat Pupil\s+88\.89/);

        await driver.goto(at(teacher, `/links/${link.id}`));
        if (framesKeepCookies) await visitor.sees(/Pat Pupil[^]*89%/);
        const report = await openReportInNewTab(visitor);
        await visitor.sees(/Pat Pupil[^]*89%/);
        await visitor.presses(/^Pat Pupil$/);
        await visitor.sees(/Every error, as typed[^]*\b99\b/);
        const chart = `[...document.querySelectorAll('figure')].some((figure) =>
          (figure.scrollIntoView(), figure.querySelector('svg.recharts-surface')))`;
        await visitor.finds(chart, /true/);

        // The next child at this computer must not find the teacher's tab still signed in.
        const reportUrl = await driver.read('location.href');
        await driver.switchTo(home);
        await driver.goto(at(pupil, `/links/${link.id}`));
        await visitor.sees(/Pat/);
        await driver.switchTo(report);
        await driver.goto(reportUrl);
        await visitor.sees(/You are not signed in/);
      });
    }

    test('the first run on http://localhost reaches the reports and the admin pages', async ({
      visitor,
    }) => {
      const { driver } = visitor;
      const server = await startServer();
      await driver.goto(server.url);
      await visitor.presses(/practice LMS/i);
      await visitor.presses(/^Fact Arcade$/);
      await openReportInNewTab(visitor);
      await visitor.sees(/Question sets/);

      await driver.goto(/http\S+\/admin\/welcome#[\w-]+/.exec(server.output())![0]);
      const fields = { Login: 'head', 'New password': PASSWORD, 'New password again': PASSWORD };
      for (const [label, text] of Object.entries(fields)) {
        await visitor.presses(new RegExp(`^${label}$`));
        await driver.type(text);
      }
      await visitor.presses(/^Save and sign in$/);
      await visitor.finds('location.pathname', /^\/admin$/);
      await visitor.sees(/Sign out/);
      await driver.goto('about:blank');
      await server.stop();
    });
  });
}
