import { expect, type FrameLocator, type Locator, type Page } from '@playwright/test';

/** The player, in an LMS's frame or in a tab of its own. */
export type Screen = FrameLocator | Page;

export const button = (frame: Screen, name: string | RegExp): Locator =>
  frame.getByRole('button', { name, exact: true });

export async function expectNoScrolling(frame: Screen): Promise<void> {
  const overflow = (root: HTMLElement): number[] => [
    root.scrollWidth - root.clientWidth,
    root.scrollHeight - root.clientHeight,
  ];
  await expect.poll(() => frame.locator('html').evaluate(overflow)).toEqual([0, 0]);
}

/** Words that stand in one game's rules, and that minifying leaves alone. */
const SIGNATURES = {
  maze: 'A wall is in the way.',
  tetri: 'The piece has no room',
  hurkle: 'This hunt is over.',
};

/** From now on, notes whose rules are in the scripts that the page loads. */
export function watchLoadedGames(page: Page): () => Promise<string[]> {
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') scripts.push(response.text());
  });
  return async () => {
    const code = (await Promise.all(scripts)).join();
    return Object.entries(SIGNATURES).flatMap(([id, words]) => (code.includes(words) ? id : []));
  };
}

/** Opens a round, and gives the state that the server dealt. */
export async function dealt<State>(page: Page, start: () => Promise<void>): Promise<State> {
  const opened = page.waitForResponse('**/api/play/rounds');
  await start();
  return ((await (await opened).json()) as { state: State }).state;
}
