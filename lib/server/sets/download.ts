import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { csvLines } from '@/lib/import/export/csv';
import { escapeGift, giftParts } from '@/lib/import/export/gift';
import type { SetContents } from '@/lib/store/sets/schemas';
import { openPicture } from './picture-slices';

export const EXPORT_FORMATS = ['csv', 'gift'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

async function* dataUrl(pictureId: string): AsyncGenerator<string> {
  const { type, slices } = await openPicture(pictureId);
  yield escapeGift(`data:${type};base64,`);
  for await (const slice of slices) yield escapeGift(slice.toString('base64'));
}

/** A set's export, piece by piece: GIFT holds the pictures, and so can be larger than memory. */
export async function* exportSet(set: SetContents, format: ExportFormat): AsyncGenerator<string> {
  const write = format === 'csv' ? csvLines : giftParts;
  for (const part of write(set.questions, set.decimalMark)) {
    yield* typeof part === 'string' ? [part] : dataUrl(part.pictureId);
    await yieldToOthers();
  }
}
