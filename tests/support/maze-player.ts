import { expect, type Locator } from '@playwright/test';
import type { Screen } from './game-frame';

// Plays the maze as a pupil does: from what the page shows and names.

export const questionIn = (frame: Screen): Locator =>
  frame.getByRole('group', { name: 'Question' });

export const objectsIn = (frame: Screen): Locator => frame.getByRole('button', { name: /^Go to / });

const OPERATIONS: Record<string, (a: number, b: number) => number> = {
  plus: (a, b) => a + b,
  minus: (a, b) => a - b,
  times: (a, b) => a * b,
  'divided by': (a, b) => a / b,
};

/** Works out the open question from the name that a screen reader would speak. */
export async function rightAnswer(frame: Screen): Promise<number> {
  const spoken = await questionIn(frame).getByRole('textbox').getAttribute('aria-label');
  const [, a, operation, b] = /^(\d+) (\D+) (\d+) equals what/.exec(spoken!)!;
  return OPERATIONS[operation!]!(Number(a), Number(b));
}

export async function typeAnswer(frame: Screen, answer: number | string): Promise<void> {
  await questionIn(frame).page().keyboard.type(String(answer));
}

/** Gives a near miss at the open question, and then its answer. */
export async function missOnce(frame: Screen): Promise<void> {
  const right = await rightAnswer(frame);
  const wrong = right % 10 === 9 ? right - 1 : right + 1;
  await typeAnswer(frame, wrong);
  await expect(questionIn(frame)).toContainText(`Not ${wrong}`);
  await typeAnswer(frame, right);
  await expect(questionIn(frame)).toBeHidden();
}

/** Goes to each object that is left or that appears, or to `count` of them, and answers rightly. */
export async function solveObjects(frame: Screen, count = Infinity): Promise<void> {
  await expect(objectsIn(frame).first()).toBeEnabled();
  for (let left = count; left > 0 && (await objectsIn(frame).count()) > 0; left--) {
    await objectsIn(frame).first().click();
    await typeAnswer(frame, await rightAnswer(frame));
    await expect(questionIn(frame)).toBeHidden();
  }
}
