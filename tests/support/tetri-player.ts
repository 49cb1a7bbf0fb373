import { expect, type FrameLocator, type Locator, type Page } from '@playwright/test';
import { placePiece } from '@/lib/games/tetri/bot';
import { tetriRules } from '@/lib/games/tetri/rules';
import type { PieceMove, TetriState } from '@/lib/games/tetri/state';
import { rightAnswer } from './game-players';
import { questionIn } from './maze-player';

const KEYS: Record<PieceMove['type'], string> = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  turn: 'ArrowUp',
  'turn-back': 'z',
  fall: 'ArrowDown',
  drop: 'Space',
};

export const wellIn = (frame: FrameLocator): Locator =>
  frame.getByRole('img', { name: 'The well.' });

export const factIn = (frame: FrameLocator, name: string): Locator =>
  frame.getByRole('term').filter({ hasText: name }).locator('+ dd');

/** Opens a round, and gives the state that the server dealt. */
export async function dealt(page: Page, start: () => Promise<void>): Promise<TetriState> {
  const opened = page.waitForResponse('**/api/play/rounds');
  await start();
  return (await (await opened).json()).state;
}

/** Plays tidily by keyboard, following the game on a copy of its state. Gravity must be off. */
export async function playTidily(
  frame: FrameLocator,
  from: TetriState,
  isDone: (state: TetriState) => boolean,
): Promise<TetriState> {
  const { keyboard } = wellIn(frame).page();
  await expect(wellIn(frame)).toBeVisible();
  let state = from;
  while (!isDone(state)) {
    if (state.quiz.open) await expect(questionIn(frame)).toBeVisible();
    for (const move of state.quiz.open ? [rightAnswer(state.quiz)] : placePiece(state)) {
      await (move.type === 'answer' ? keyboard.type(move.typed) : keyboard.press(KEYS[move.type]));
      state = tetriRules.step(state, { ...move, at: 0 }).state;
    }
  }
  return state;
}
