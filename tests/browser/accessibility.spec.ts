import { readdirSync } from 'node:fs';
import { GAME_IDS } from '@/lib/games/registry';
import { expect, test } from '../support/fixtures';
import { ADMIN_SCREENS } from '../support/screens/admin-screens';
import { inspect } from '../support/screens/inspect';
import { PUPIL_SCREENS } from '../support/screens/pupil-screens';
import { fillMadeUpClass, type MadeUpClass } from '../support/screens/scene';
import { SITE_SCREENS } from '../support/screens/site-screens';
import { TEACHER_SCREENS } from '../support/screens/teacher-screens';

const SCREENS = { ...SITE_SCREENS, ...PUPIL_SCREENS, ...TEACHER_SCREENS, ...ADMIN_SCREENS };

function routesOfApp(): string[] {
  return readdirSync('app', { recursive: true, encoding: 'utf8' })
    .map((file) => `/${file.replaceAll('\\', '/')}`)
    .filter((file) => /\/(page|error|not-found|forbidden|unauthorized)\.tsx$/.test(file))
    .map((file) => file.replace(/\/\(.+?\)|(\/page)?\.tsx$/g, '') || '/');
}

function routesOfPlayer(): string[] {
  const built = readdirSync('dist/player').flatMap(
    (file) => /^(.+)\.en\.html$/.exec(file)?.[1] ?? [],
  );
  return [...GAME_IDS, ...built].map((page) => `/play/${page}`);
}

test('every page and game has a walk through its states', () => {
  const routes = [...routesOfApp(), ...routesOfPlayer()];
  expect(routes).toEqual(expect.arrayContaining(['/', '/admin', '/play/waiting']));
  expect(routes.filter((route) => !(route in SCREENS))).toEqual([]);
});

test('the inspection notices a fault of one theme, and a page that is too wide', async ({
  page,
}) => {
  await page.setContent(`<!doctype html><html lang="en"><title>Faults</title>
    <style>[data-theme='1984'] p { color: #ddd } [data-theme='dark'] p { width: 400px }</style>
    <p>Some words</p>`);
  expect(await inspect(page, 'faults')).toEqual([
    expect.stringMatching(/dark, 372: scrolls sideways/),
    expect.stringMatching(/1984, 372: color-contrast/),
  ]);
});

// Without this, axe would read colours that are halfway through a fade.
test.use({ contextOptions: { reducedMotion: 'reduce' } });
// A walk that has lost its way should say so long before the test's own time is up.
test.use({ actionTimeout: 60_000, navigationTimeout: 60_000 });

let madeUpClass: Promise<MadeUpClass> | undefined;

for (const [route, walk] of Object.entries(SCREENS)) {
  test(`${route} meets WCAG 2.2 AA and fits a phone, in every theme`, async ({
    page,
    server,
    course,
    problems,
  }) => {
    test.slow();
    const findings: string[] = [];
    const madeUp = (): Promise<MadeUpClass> => (madeUpClass ??= fillMadeUpClass(server));
    const check = async (state = ''): Promise<void> => {
      findings.push(...(await inspect(page, `${route} ${state}`.trim())));
    };
    await walk({ page, server, course, route, madeUp, check });
    if (route === '/error') problems.length = 0;
    expect(findings).toEqual([]);
  });
}
