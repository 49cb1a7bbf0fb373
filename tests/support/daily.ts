import { playPlacement } from '@/lib/games/placement/bot';
import type { PlacementState } from '@/lib/games/placement/state';
import type { DailyStanding, Opening, OpenRound, Receipt } from '@/lib/play/protocol';
import { type Launched, readApi } from '@/lib/practice-lms/visitor';
import type { Fact } from '@/lib/questions/question';

export const startDaily = (pupil: Launched, game?: string): Promise<OpenRound> =>
  readApi<OpenRound>(pupil, '/api/play/rounds', { game });

export const dailyStanding = async (pupil: Launched): Promise<DailyStanding> =>
  (await readApi<Opening>(pupil, '/api/play/opening')).daily!;

/** Plays the placement through the pupil API. By default the pupil can add and subtract, and no more. */
export async function takePlacement(
  pupil: Launched,
  knows = ({ skill }: Fact): boolean => skill === 'add' || skill === 'subtract',
): Promise<Receipt> {
  const { id, state } = await startDaily(pupil, 'placement');
  const moves = playPlacement(state as PlacementState, knows);
  return readApi<Receipt>(pupil, `/api/play/rounds/${id}/moves`, { from: 0, moves });
}
