import { ApiRefusal, callApi } from '@/components/ui/api';
import type { Batch } from '@/lib/games/replay';
import type { Receipt } from '@/lib/play/protocol';
import { keepTrying } from './keep-trying';

// Moves wait on the device until the server has them. Other pupils may use it meanwhile, so an
// entry holds only a round's random id and its moves, which open nothing and name nobody.

const PREFIX = 'unsent-moves';
const KEPT_FOR_MS = 30 * 24 * 3_600_000;
// Small enough for a browser to send as its page closes.
export const MOVES_A_BATCH = 200;

/** Undefined where the frame is denied storage, or has filled it. */
function inStorage<Value>(work: (storage: Storage) => Value): Value | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

/** Whether answers were neither sent nor kept. After a reload, that is of the page before it. */
export const wereAnswersAtRisk = (): boolean =>
  (history.state as { answersAtRisk?: boolean } | null)?.answersAtRisk === true;

/** In `history.state`, which outlasts a reload without storage, and also holds the page's token. */
export function noteAnswersAtRisk(answersAtRisk: boolean): void {
  if (answersAtRisk === wereAnswersAtRisk()) return;
  try {
    history.replaceState({ ...(history.state as object | null), answersAtRisk }, '');
  } catch {
    // Safari refuses a long burst of these, which must not stop the moves from being sent.
  }
}

/** Each tab has an entry of its own, so that none overwrites another's. */
export const newEntryKey = (roundId: string): string => [PREFIX, roundId, Date.now()].join(':');

export function forgetMoves(key: string): void {
  inStorage((storage) => storage.removeItem(key));
}

/** False if the device cannot keep them. */
export function keepMoves(key: string, batch: Batch): boolean {
  const kept = inStorage((storage) => {
    storage.setItem(key, JSON.stringify(batch));
    return true;
  });
  return kept === true;
}

/** Sends the first moves of a batch, as many as go in one request. */
export function postMoves(roundId: string, batch: Batch): Promise<Receipt> {
  const moves = batch.moves.slice(0, MOVES_A_BATCH);
  return callApi<Receipt>(`play/rounds/${roundId}/moves`, { from: batch.from, moves });
}

/** The next launch can send what this one is no longer allowed to. Other refusals are for good. */
export const canSendLater = ({ status }: ApiRefusal): boolean => status === 401;

/** Clears out, on the way, what nobody came back for. */
function keysOf(roundId: string): string[] {
  const keys = inStorage((storage) => Object.keys(storage)) ?? [];
  return keys.sort().filter((key) => {
    const [prefix, id, begunAt] = key.split(':');
    const isStale = Number(begunAt) < Date.now() - KEPT_FOR_MS;
    if (prefix === PREFIX && id !== roundId && isStale) forgetMoves(key);
    return prefix === PREFIX && id === roundId;
  });
}

export class MovesLost extends ApiRefusal {}

/**
 * Sends what other pages left unsent of these rounds, which the server has named as this pupil's.
 * True if there was any. Throws MovesLost if the server could not take it all.
 */
export async function sendKeptMoves(
  roundIds: string[],
  onUnreachable: () => void,
): Promise<boolean> {
  const entries = roundIds.flatMap((roundId) => keysOf(roundId).map((key) => ({ roundId, key })));
  for (const { roundId, key } of entries) {
    const kept = inStorage((storage) => JSON.parse(storage.getItem(key) ?? 'null') as Batch | null);
    try {
      for (let sent = 0; kept && sent < kept.moves.length; sent += MOVES_A_BATCH) {
        const rest = { from: kept.from + sent, moves: kept.moves.slice(sent) };
        await keepTrying(() => postMoves(roundId, rest), onUnreachable);
      }
    } catch (error) {
      if (!(error instanceof ApiRefusal) || canSendLater(error)) throw error;
      forgetMoves(key);
      throw new MovesLost(error.status, error.code, error.message);
    }
    forgetMoves(key);
  }
  return entries.length > 0;
}
