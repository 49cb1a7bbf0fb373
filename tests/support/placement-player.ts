import { expect, type Locator } from '@playwright/test';
import { WARM_UP_NUMBERS } from '@/lib/games/placement/state';
import { button, type Screen } from './game-frame';

// Plays the placement as a pupil does, in any language: from what the page shows.

export const turnIn = (frame: Screen): Locator => frame.locator('.placement .sum');

const shownIn = async (frame: Screen): Promise<string> =>
  (await turnIn(frame).textContent())!.replace('?', '').trim();

/** Does something, and waits for the turn to end. */
export async function takeTurn(frame: Screen, act: () => Promise<void>): Promise<void> {
  const shown = await turnIn(frame).elementHandle();
  await act();
  await shown!.waitForElementState('hidden');
}

export const typeTurn = (frame: Screen, keys: string): Promise<void> =>
  takeTurn(frame, () => turnIn(frame).page().keyboard.type(keys));

export const passTurn = (frame: Screen): Promise<void> =>
  takeTurn(frame, () => button(frame, 'I don’t know yet').click());

export async function warmUp(frame: Screen, count = WARM_UP_NUMBERS): Promise<void> {
  for (let left = count; left > 0; left--) {
    await typeTurn(frame, String(parseInt(await shownIn(frame))));
  }
}

export async function openSum(frame: Screen): Promise<{ text: string; right: number }> {
  await expect(turnIn(frame)).toContainText('=');
  const text = await shownIn(frame);
  const [left, sign, other] = text.split(' ');
  const [a, b] = [Number(left), Number(other)];
  return { text, right: { '+': a + b, '−': a - b, '×': a * b, '÷': a / b }[sign!]! };
}

export async function answerToTheEnd(frame: Screen): Promise<void> {
  while (await turnIn(frame).isVisible()) {
    await typeTurn(frame, String((await openSum(frame)).right));
  }
}
