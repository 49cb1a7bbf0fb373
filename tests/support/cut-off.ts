import { expect } from '@playwright/test';
import type { Screen } from './game-frame';
import { objectsIn, rightAnswer, typeAnswer } from './maze-player';

/** Fails this page's requests, even the one that it makes as it closes, which `setOffline` lets by. */
export async function cutOff(game: Screen): Promise<() => Promise<void>> {
  const switchBack = await game.locator('html').evaluateHandle(() => {
    const { fetch } = window;
    window.fetch = () => Promise.reject(new TypeError('Failed to fetch'));
    return { fetch };
  });
  return () => switchBack.evaluate(({ fetch }) => void (window.fetch = fetch));
}

/** Misses a maze's question and then answers it, with no connection. */
export async function missThenSolve(game: Screen): Promise<void> {
  await objectsIn(game).first().click();
  const right = await rightAnswer(game);
  await typeAnswer(game, '0\n');
  await typeAnswer(game, right);
  await expect(game.getByText('Your work is waiting')).toBeVisible();
}
