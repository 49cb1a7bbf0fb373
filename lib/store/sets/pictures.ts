import { notFound } from '@/lib/base/refusal';
import type { Picture } from '@/lib/import/types';
import { pool } from '../database/client';
import { inPgTransaction } from '../database/transaction';
import { type Actor, requireId, requireTeaching } from '../people/actor';
import { lockQuota, requireRoomForPictures } from './quotas';
import { takeTurns } from './turns';

export type StoredPicture = Picture & { id: string };

/** Through the driver, which sends bytes as they are. Prisma would copy them through base64. */
export async function storePictures(actor: Actor, pictures: StoredPicture[]): Promise<void> {
  await requireTeaching(actor);
  if (pictures.length === 0) return;
  await inPgTransaction(async (client) => {
    await lockQuota(client, 'pictures', actor);
    const { rows } = await client.query<{ id: string }>(
      'UPDATE pictures SET uploaded_at = now() WHERE id = ANY($1) RETURNING id',
      [pictures.map(({ id }) => id)],
    );
    const known = new Set(rows.map(({ id }) => id));
    const added = pictures.filter(({ id }) => !known.has(id));
    if (added.length > 0) await requireRoomForPictures(client, actor, added);
    for (const { id, type, bytes } of added) {
      await client.query(
        'INSERT INTO pictures (id, type, bytes, uploader_id) VALUES ($1, $2, $3, $4)',
        [id, type, bytes, actor.personId],
      );
    }
  });
}

export interface PictureSlice {
  type: string;
  /** Of the whole picture. */
  size: number;
  bytes: Buffer;
}

/** However many pictures are wanted, the other connections stay free for pupils' saves. */
const inTurn = takeTurns(2);

/** Takes no actor: an <img> sends no token, so knowing the id is the permission. */
export async function readPictureSlice(
  id: string,
  start: number,
  length: number,
): Promise<PictureSlice> {
  const { rows } = await inTurn(() =>
    pool().query<PictureSlice>(
      `SELECT type, octet_length(bytes) AS size, substr(bytes, $2, $3) AS bytes
       FROM pictures WHERE id = $1`,
      [requireId(id, 'picture'), start + 1, length],
    ),
  );
  if (!rows[0]) throw notFound('picture');
  return rows[0];
}
