import { expect, test } from '../support/fixtures';
import { inspect, LAPTOP_VIEW, SMALL_VIEWS } from '../support/screens/inspect';
import { testEveryScreen } from '../support/screens/walks';

test('the inspection notices a fault of one theme, and a page that is too wide', async ({
  page,
}) => {
  await page.setContent(`<!doctype html><html lang="en"><title>Faults</title>
    <style>[data-theme='1984'] p { color: #ddd } [data-theme='dark'] p { width: 400px }</style>
    <p>Some words</p>`);
  expect(await inspect(page, 'faults', SMALL_VIEWS)).toEqual([
    expect.stringMatching(/dark, 372: scrolls sideways/),
    expect.stringMatching(/1984, 372: color-contrast/),
  ]);
});

testEveryScreen('meets WCAG 2.2 AA and fits a phone, in every theme', [
  LAPTOP_VIEW,
  ...SMALL_VIEWS,
]);
