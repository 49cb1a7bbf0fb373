import { expect, type FrameLocator, type Locator, type Page } from '@playwright/test';
import { GAME_IDS, type GameId } from '@/lib/games/registry';

export const button = (frame: FrameLocator, name: string): Locator =>
  frame.getByRole('button', { name, exact: true });

export async function expectNoScrolling(frame: FrameLocator): Promise<void> {
  const overflow = (root: HTMLElement): number[] => [
    root.scrollWidth - root.clientWidth,
    root.scrollHeight - root.clientHeight,
  ];
  await expect.poll(() => frame.locator('html').evaluate(overflow)).toEqual([0, 0]);
}

/** Words that stand in one game's rules, and that minifying leaves alone. */
const SIGNATURES: Record<GameId, string> = {
  maze: 'A wall is in the way.',
  tetri: 'The piece has no room',
  hurkle: 'This hunt is over.',
};

/** From now on, notes whose rules are in the scripts that the page loads. */
export function watchLoadedGames(page: Page): () => Promise<GameId[]> {
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') scripts.push(response.text());
  });
  return async () => {
    const code = (await Promise.all(scripts)).join();
    return GAME_IDS.filter((id) => code.includes(SIGNATURES[id]));
  };
}
