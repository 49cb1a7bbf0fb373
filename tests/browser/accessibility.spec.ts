import { readdirSync } from 'node:fs';
import { GAME_IDS } from '@/lib/games/registry';
import { expect, test } from '../support/fixtures';
import { inspect, LAPTOP_VIEW } from '../support/screens/inspect';
import { SCREENS } from '../support/screens/walks';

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

test('the inspection notices faint text, and a page that is too wide', async ({ page }) => {
  await page.setContent(`<!doctype html><html lang="en"><title>Faults</title>
    <p style="color: #ddd; width: 2000px">Some words</p>`);
  expect(await inspect(page, 'faults', [LAPTOP_VIEW])).toEqual([
    expect.stringContaining('color-contrast'),
    expect.stringContaining('scrolls sideways'),
  ]);
});
