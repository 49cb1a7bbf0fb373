import type { Picture } from '@/lib/questions/import/types';
import { type Actor, requireId, requireTeaching } from '../actor';
import { pool } from '../database';
import { notFound } from '../refusal';

export type StoredPicture = Picture & { id: string };

/** Through the driver, which sends bytes as they are. Prisma would copy them through base64. */
export async function storePictures(actor: Actor, pictures: StoredPicture[]): Promise<void> {
  await requireTeaching(actor);
  for (const { id, type, bytes } of pictures) {
    await pool().query(
      `INSERT INTO pictures (id, type, bytes) VALUES ($1, $2, $3)
       ON CONFLICT (id) DO UPDATE SET uploaded_at = now()`,
      [id, type, bytes],
    );
  }
}

/** Takes no actor: an <img> sends no token, so knowing the id is the permission. */
export async function readPicture(id: string): Promise<Picture> {
  const { rows } = await pool().query<Picture>('SELECT type, bytes FROM pictures WHERE id = $1', [
    requireId(id, 'picture'),
  ]);
  if (!rows[0]) throw notFound('picture');
  return rows[0];
}
