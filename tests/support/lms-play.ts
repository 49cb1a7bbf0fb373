import type { OpenRound, Receipt } from '@/lib/play/protocol';
import { mazeMoves } from '@/lib/practice-lms/made-up/maze-moves';
import type { Answerer } from '@/lib/practice-lms/made-up/play-out';
import { type Launched, readApi } from '@/lib/practice-lms/visitor';
import { expectedNumber } from '@/lib/questions/skills/operations/sum';

export interface Playing {
  /** How many questions get one wrong answer, 1 too high, before the right one. */
  misses?: number;
  answerMs?: number;
  /** Decides every answer instead. */
  answer?: Answerer;
}

export function missing({ misses = 0, answerMs = 1500 }: Playing = {}): Answerer {
  let missesLeft = misses;
  return (question, tryNumber) => {
    const isMiss = tryNumber === 1 && missesLeft-- > 0;
    const typed = String(expectedNumber(question) + Number(isMiss));
    return { typed, firstKeyMs: Math.round(answerMs * 0.8), lastKeyMs: answerMs };
  };
}

/** Plays one round of an arithmetic maze through the pupil API. */
export async function playMaze(
  launched: Launched,
  playing: Playing = {},
): Promise<Receipt & { roundId: string }> {
  const round = await readApi<OpenRound>(launched, '/api/play/rounds', {});
  const batch = {
    from: round.moveCount,
    moves: mazeMoves(round, playing.answer ?? missing(playing)),
  };
  const receipt = await readApi<Receipt>(launched, `/api/play/rounds/${round.id}/moves`, batch);
  return { ...receipt, roundId: round.id };
}

/** Fetches a teacher's page or download with the cookies of a launch: by default, its destination. */
export function visitPage({ destination, cookie }: Launched, path = ''): Promise<Response> {
  return fetch(new URL(path, destination), { headers: { cookie }, redirect: 'manual' });
}
