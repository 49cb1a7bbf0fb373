import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { THEMES } from '@/components/ui/themes';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const PHONE = { width: 372, height: 598 };
// A laptop at 200%, and the narrowest window for which WCAG asks that pages reflow.
const ZOOMED = [
  { width: 683, height: 384 },
  { width: 320, height: 568 },
];
const LAPTOP = { width: 1366, height: 768 };

// Themes change colours and fonts, and width changes what is shown, so neither stands for the other.
const VIEWS = [
  { size: LAPTOP, theme: 'light', withAxe: true },
  ...ZOOMED.map((size) => ({ size, theme: 'light', withAxe: false })),
  ...THEMES.map((theme) => ({ size: PHONE, theme, withAxe: true })),
];

// Sending axe to the page costs as much as running it, so the first view does that for all.
const ALREADY_LOADED = ';';

async function axeFindings(page: Page, axeSource?: string): Promise<string[]> {
  // Legacy mode spares a new tab for each run. It cannot enter other sites' frames, and none is here.
  const axe = new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] });
  const { violations } = await axe.withTags(WCAG_22_AA).analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes
      .slice(0, 3)
      .map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`),
  );
}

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

/** What is wrong with the page as it stands, in every theme. SCREENSHOTS names a folder for pictures. */
export async function inspect(page: Page, name: string): Promise<string[]> {
  const findings: string[] = [];
  for (const [position, { size, theme, withAxe }] of VIEWS.entries()) {
    await page.setViewportSize(size);
    await page.evaluate(async (theme) => {
      document.documentElement.dataset.theme = theme;
      // Charts and boards take a frame to notice their new size, and another to redraw.
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    }, theme);
    const view = `${name}, ${theme}, ${size.width}`;
    const axeSource = position === 0 ? undefined : ALREADY_LOADED;
    const found = [
      ...(withAxe ? await axeFindings(page, axeSource) : []),
      ...(await overflowFindings(page)),
    ];
    findings.push(...found.map((finding) => `${view}: ${finding}`));
    if (process.env.SCREENSHOTS) {
      const file = view.replace(/\W+/g, '-').replace(/^-/, '');
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${file}.png`, fullPage: true });
    }
  }
  return findings;
}
