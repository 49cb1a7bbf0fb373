import type { Page } from '@playwright/test';

/** Holds the page's posts to a path until the function that it gives is called. */
export async function holdUp(page: Page, path: string | RegExp): Promise<() => void> {
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(path, async (route) => {
    if (route.request().method() === 'POST') await released;
    await route.fallback();
  });
  return release;
}
