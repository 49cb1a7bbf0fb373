import { createHmac } from 'node:crypto';
import type { Picture } from '@/lib/import/types';
import type { StoredPicture } from '@/lib/store/sets/pictures';

/**
 * The same for one teacher's same picture, so previewing a file again stores nothing new. Nobody
 * can work it out without already having both the picture and the teacher's id.
 */
export function namePicture(picture: Picture, personId: string): StoredPicture {
  const digest = createHmac('sha256', personId).update(picture.bytes).digest('hex');
  return { ...picture, id: digest.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5') };
}
