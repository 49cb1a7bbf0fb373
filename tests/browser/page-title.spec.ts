import type { Page } from '@playwright/test';
import { addAdmin, signInThroughPage } from '../support/admin';
import { expect, test } from '../support/fixtures';

const REFRESHES = 10;

/**
 * Hands each of Next's updates to the page in two packets, the second starting at the title. The gap
 * grows by one task with each update, so that some second packet lands while React is rendering.
 */
function splitUpdates(): void {
  const fetchWhole = window.fetch;
  let updates = 0;
  const nextTask = (): Promise<unknown> =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
  window.fetch = async (...request) => {
    const response = await fetchWhole(...request);
    if (!response.headers.get('content-type')?.includes('text/x-component')) return response;
    const text = await response.text();
    const cut = text.search(/^\w+:\[\["\$","title"/m);
    if (cut < 0) throw new Error('The update has no row for the title.');
    const gap = ++updates;
    const body = new ReadableStream({
      async start(stream) {
        stream.enqueue(new TextEncoder().encode(text.slice(0, cut)));
        for (let task = 0; task < gap; task++) await nextTask();
        stream.enqueue(new TextEncoder().encode(text.slice(cut)));
        stream.close();
      },
    });
    return Object.defineProperty(new Response(body, response), 'url', { value: response.url });
  };
}

/** Gives every title that the page has from when its body begins. */
async function watchTitles(page: Page): Promise<Set<string>> {
  const titles = new Set<string>();
  await page.exposeFunction('noteTitle', (title: string) => void titles.add(title));
  await page.addInitScript(splitUpdates);
  await page.addInitScript(`new MutationObserver(() => document.body && noteTitle(document.title))
    .observe(document, { childList: true, subtree: true })`);
  return titles;
}

test('a page keeps its title while it is refreshed', async ({ page, server }) => {
  await signInThroughPage(page, server, await addAdmin(server));
  const titles = await watchTitles(page);
  await page.goto(`${server.url}/admin/lmses/add`);
  await expect(page.getByRole('button', { name: 'Make a link' })).toBeEnabled();
  for (let refresh = 0; refresh < REFRESHES; refresh++) {
    // Next replaces the element at each refresh.
    await page.locator('title').evaluate((title) => title.setAttribute('data-old', ''));
    await page.evaluate('next.router.refresh()');
    await expect(page.locator('title:not([data-old])')).toBeAttached();
  }
  expect([...titles]).toEqual(['Add an LMS · Fact Arcade']);
});
