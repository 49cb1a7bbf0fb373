import { z } from 'zod';
import { notFound } from '@/lib/base/refusal';
import { takeTurns } from '@/lib/base/turns';
import type { Picture } from '@/lib/import/types';
import { sum } from '@/lib/progress/lists';
import { queryRows, sql } from '../database/sql';
import { inTransaction } from '../database/transaction';
import { type Actor, requireEditing, requireId } from '../people/actor';
import { lockQuota, requireRoom } from './quotas';

export type StoredPicture = Picture & { id: string };

export async function storePictures(actor: Actor, pictures: StoredPicture[]): Promise<void> {
  await requireEditing(actor);
  if (pictures.length === 0) return;
  await inTransaction(async (database) => {
    await lockQuota(database, 'pictures', actor);
    const renewed = await database.picture.updateManyAndReturn({
      where: { id: { in: pictures.map(({ id }) => id) } },
      data: { uploadedAt: new Date() },
      select: { id: true },
    });
    const known = new Set(renewed.map(({ id }) => id));
    const added = pictures.filter(({ id }) => !known.has(id));
    if (added.length === 0) return;
    const size = sum(added, ({ bytes }) => bytes.length);
    await requireRoom(database, 'pictures', actor, { count: added.length, bytes: size });
    // One at a time, since Prisma copies the bytes through base64.
    for (const { id, type, bytes } of added) {
      await database.$executeRaw`
        INSERT INTO pictures (id, type, bytes, uploader_id)
        VALUES (${id}, ${type}, ${bytes}, ${actor.personId})`;
    }
  });
}

const sliceRow = z.object({
  type: z.string(),
  /** Of the whole picture. */
  size: z.number(),
  /** As text, which Prisma passes on without copying it. */
  bytes: z.string().transform((text) => Buffer.from(text, 'base64')),
});
export type PictureSlice = z.infer<typeof sliceRow>;

/** However many pictures are wanted, the other connections stay free for pupils' saves. */
const inTurn = takeTurns(2);

/** Takes no actor: an <img> sends no token, so knowing the id is the permission. */
export async function readPictureSlice(
  id: string,
  start: number,
  length: number,
): Promise<PictureSlice> {
  const query = sql`
    SELECT type, octet_length(bytes) AS size,
      encode(substr(bytes, ${start + 1}, ${length}), 'base64') AS bytes
    FROM pictures WHERE id = ${requireId(id, 'picture')}`;
  const [slice] = await inTurn(() => queryRows(sliceRow, query));
  if (!slice) throw notFound('picture');
  return slice;
}
