import { z } from 'zod';
import type { Timed } from '@/lib/games/game';
import { queryRows, sql } from '../database/sql';

const batchRow = z.object({ from: z.number(), moves: z.array(z.looseObject({ at: z.number() })) });

/** Up to `count` of a round's moves, from number `from`. The caller checks whose round it is. */
export async function readMoves(
  roundId: string,
  from: number,
  count: number,
): Promise<Timed<object>[]> {
  const query = sql`
    SELECT first_move AS "from", moves FROM move_batches
    WHERE round_id = ${roundId} AND first_move < ${from + count} AND first_move >= (
      SELECT max(first_move) FROM move_batches WHERE round_id = ${roundId} AND first_move <= ${from}
    ) ORDER BY first_move`;
  const batches = await queryRows(batchRow, query);
  const skipped = from - (batches[0]?.from ?? 0);
  return batches.flatMap((batch) => batch.moves).slice(skipped, skipped + count);
}
