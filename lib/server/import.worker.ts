import { toCsv } from '@/lib/questions/export/csv';
import { toGift } from '@/lib/questions/export/gift';
import { RefusedFile } from '@/lib/questions/import/errors';
import { importQuestions } from '@/lib/questions/import/import-questions';
import type { FileFault, ImportOptions, Picture } from '@/lib/questions/import/types';
import type { WrittenQuestion } from '@/lib/questions/question';
import type { ExportFormat } from '@/lib/questions/set-protocol';
import type { StoredPicture } from '@/lib/store/sets/pictures';
import { namePicture } from './picture-name';

export interface ImportTask {
  bytes: Uint8Array;
  options: ImportOptions;
  personId: string;
}

/** The preview is already JSON, so that the thread that serves pupils only passes it on. */
export type ImportReply = { json: string; pictures: StoredPicture[] } | { fault: FileFault };

export async function importFile({ bytes, options, personId }: ImportTask): Promise<ImportReply> {
  try {
    const { pictures: found, ...preview } = await importQuestions(bytes, options);
    const pictures = found.map((picture) => namePicture(picture, personId));
    for (const question of preview.questions) {
      question.pictureId &&= pictures[Number(question.pictureId)]?.id;
    }
    const distinct = new Map(pictures.map((picture) => [picture.id, picture]));
    return { json: JSON.stringify(preview), pictures: [...distinct.values()] };
  } catch (error) {
    if (error instanceof RefusedFile) return { fault: error.code };
    throw error;
  }
}

export interface ExportTask {
  format: ExportFormat;
  questions: WrittenQuestion[];
  pictures: Map<string, Picture>;
}

const dataUrl = ({ type, bytes }: Picture): string =>
  `data:${type};base64,${Buffer.from(bytes).toString('base64')}`;

export function exportFile({ format, questions, pictures }: ExportTask): Uint8Array<ArrayBuffer> {
  const urls = new Map([...pictures].map(([id, picture]) => [id, dataUrl(picture)]));
  return new TextEncoder().encode(format === 'csv' ? toCsv(questions) : toGift(questions, urls));
}
