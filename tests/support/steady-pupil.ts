import { setTimeout as sleep } from 'node:timers/promises';
import type { OpenRound } from '@/lib/play/protocol';
import { mazeMoves } from '@/lib/practice-lms/made-up/maze-moves';
import { callApi, type Launched } from '@/lib/practice-lms/visitor';
import { missing } from './lms-play';

const RETRY_MS = 300;

export interface PlayedRound {
  misses: number;
  answerMs: number;
}

export interface Answer {
  roundId: string;
  moveNumber: number;
  typed: string;
}

/** Repeats a request while the server is in trouble, as the player does. */
export async function untilAnswered(
  send: () => Promise<Response>,
  onTrouble?: () => void,
): Promise<Response> {
  for (;;) {
    const response = await send();
    if (response.status < 500) return response;
    await response.text();
    onTrouble?.();
    await sleep(RETRY_MS);
  }
}

/** Plays mazes an answer at a time, and keeps what the server has acknowledged. */
export class SteadyPupil {
  readonly acknowledged: Answer[] = [];
  retries = 0;

  /** False once the server knows no such pupil. */
  async playRound(launched: Launched, plan: PlayedRound, pauseMs: number): Promise<boolean> {
    const round = await this.post<OpenRound>(launched, '/api/play/rounds', {});
    if (!round) return false;
    const moves = mazeMoves(round, missing(plan));
    let from = 0;
    for (const [moveNumber, move] of moves.entries()) {
      if (move.type !== 'answer' && moveNumber < moves.length - 1) continue;
      await sleep(pauseMs);
      const batch = { from, moves: moves.slice(from, moveNumber + 1) };
      if (!(await this.post(launched, `/api/play/rounds/${round.id}/moves`, batch))) return false;
      if (move.type === 'answer')
        this.acknowledged.push({ roundId: round.id, moveNumber, typed: move.typed });
      from = moveNumber + 1;
    }
    return true;
  }

  private async post<Reply>(launched: Launched, path: string, body: object): Promise<Reply | null> {
    const response = await untilAnswered(
      () => callApi(launched, path, body),
      () => this.retries++,
    );
    const text = await response.text();
    if (response.status === 404) return null;
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${text}`);
    return JSON.parse(text) as Reply;
  }
}
