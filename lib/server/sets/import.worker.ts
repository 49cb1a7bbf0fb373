import { RefusedFile } from '@/lib/import/errors';
import { importQuestions } from '@/lib/import/import-questions';
import type { FileFault, ImportOptions } from '@/lib/import/types';
import type { StoredPicture } from '@/lib/store/sets/pictures';
import { namePicture } from './picture-name';

export interface ImportTask {
  bytes: Uint8Array<ArrayBuffer>;
  options: ImportOptions;
  personId: string;
}

/** The preview is already JSON, so that the thread that serves pupils only passes it on. */
export type ImportReply =
  { json: Uint8Array<ArrayBuffer>; pictures: StoredPicture[] } | { fault: FileFault };

export async function importFile({ bytes, options, personId }: ImportTask): Promise<ImportReply> {
  try {
    const { pictures: found, ...preview } = await importQuestions(bytes, options);
    const pictures = found.map((picture) => namePicture(picture, personId));
    for (const question of preview.questions) {
      question.pictureId &&= pictures[Number(question.pictureId)]?.id;
    }
    const distinct = new Map(pictures.map((picture) => [picture.id, picture]));
    return {
      json: new TextEncoder().encode(JSON.stringify(preview)),
      pictures: [...distinct.values()],
    };
  } catch (error) {
    if (error instanceof RefusedFile) return { fault: error.code };
    throw error;
  }
}
