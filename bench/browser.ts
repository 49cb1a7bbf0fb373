import { type Browser, chromium } from '@playwright/test';
import { browserOptions } from '@/scripts/browser';

export const TABLET = { viewport: { width: 1024, height: 768 } };

export async function withBrowser<Result>(
  work: (browser: Browser) => Promise<Result>,
): Promise<Result> {
  const browser = await chromium.launch(browserOptions());
  return work(browser).finally(() => browser.close());
}
