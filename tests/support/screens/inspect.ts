import type { Page } from '@playwright/test';
import { THEMES } from '@/components/ui/themes';
import { axeFindings } from '../axe';

export interface View {
  size: { width: number; height: number };
  theme: string;
  withAxe: boolean;
}

const PHONE = { width: 372, height: 598 };
// A laptop at 200%, and the narrowest window for which WCAG asks that pages reflow.
const ZOOMED = [
  { width: 683, height: 384 },
  { width: 320, height: 568 },
];

export const LAPTOP_VIEW: View = {
  size: { width: 1366, height: 768 },
  theme: 'light',
  withAxe: true,
};

// Themes change colours and fonts, and width changes what is shown, so neither stands for the other.
export const SMALL_VIEWS: View[] = [
  ...ZOOMED.map((size) => ({ size, theme: 'light', withAxe: false })),
  ...THEMES.map((theme) => ({ size: PHONE, theme, withAxe: true })),
];

async function overflowFindings(page: Page): Promise<string[]> {
  const beyond = await page.evaluate(() =>
    Math.max(
      ...[...document.querySelectorAll('html, dialog')].map(
        (box) => box.scrollWidth - box.clientWidth,
      ),
    ),
  );
  return beyond > 0 ? [`scrolls sideways by ${beyond} px`] : [];
}

/** What is wrong with the page as it stands, in each view. SCREENSHOTS names a folder for pictures. */
export async function inspect(page: Page, name: string, views: View[]): Promise<string[]> {
  const findings: string[] = [];
  let isLoaded = false;
  for (const { size, theme, withAxe } of views) {
    await page.setViewportSize(size);
    await page.evaluate(async (theme) => {
      document.documentElement.dataset.theme = theme;
      // Charts and boards take a frame to notice their new size, and another to redraw.
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    }, theme);
    const view = `${name}, ${theme}, ${size.width}`;
    const found = [
      ...(withAxe ? await axeFindings(page, { isOneSite: true, isLoaded }) : []),
      ...(await overflowFindings(page)),
    ];
    isLoaded ||= withAxe;
    findings.push(...found.map((finding) => `${view}: ${finding}`));
    if (process.env.SCREENSHOTS) {
      const file = view.replace(/\W+/g, '-').replace(/^-/, '');
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${file}.png`, fullPage: true });
    }
  }
  return findings;
}
