import type { Timed } from '@/lib/games/game';
import type { Batch } from '@/lib/play/protocol';
import { pool } from '../database/client';

/** Up to `count` of a round's moves, from number `from`. The caller checks whose round it is. */
export async function readMoves(
  roundId: string,
  from: number,
  count: number,
): Promise<Timed<object>[]> {
  const { rows } = await pool().query<Batch>(
    `SELECT first_move AS "from", moves FROM move_batches
     WHERE round_id = $1 AND first_move < $3 AND first_move >= (
       SELECT max(first_move) FROM move_batches WHERE round_id = $1 AND first_move <= $2
     ) ORDER BY first_move`,
    [roundId, from, from + count],
  );
  const skipped = from - (rows[0]?.from ?? 0);
  return rows.flatMap((batch) => batch.moves).slice(skipped, skipped + count);
}
