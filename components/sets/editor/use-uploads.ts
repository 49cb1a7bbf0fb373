import { parseResponse } from 'hono/client';
import { useRef, useState } from 'react';
import { fileApi } from '@/components/launch/teacher-api';
import { ApiRefusal } from '@/components/ui/api';

const SMALL_BYTES = 300_000;
const LONGEST_SIDE = 1200;
const JPEG_QUALITY = 0.85;

/** A photograph is redrawn: it then loads quickly on a tablet, and no longer says where it was taken. */
async function shrink(file: File): Promise<Blob> {
  if (file.size <= SMALL_BYTES && file.type !== 'image/jpeg') return file;
  const image = await createImageBitmap(file).catch(() => {
    throw new ApiRefusal(422, 'pictureType', '');
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(
    Math.ceil(image.width * scale),
    Math.ceil(image.height * scale),
  );
  const context = canvas.getContext('2d');
  if (!context) return file;
  // JPEG has no transparency, and would show it as black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY });
}

async function sendPicture(file: File, signal: AbortSignal): Promise<string> {
  const init = { body: await shrink(file), signal };
  return (await parseResponse(fileApi.sets.pictures.$post({}, { init }))).id;
}

/** A picture that is on its way, or has failed to arrive. */
export interface Upload {
  file: File;
  error?: unknown;
  controller: AbortController;
  ended: Promise<void>;
}

export interface Uploads {
  byQuestion: ReadonlyMap<string, Upload>;
  start(questionId: string, file: File): void;
  cancel(questionId: string): void;
  /** Waits for the pictures of the questions that `matter`, and says whether all have arrived. */
  settle(matter: (questionId: string) => boolean): Promise<boolean>;
}

/** Held by the editor, since a question's own fields go when it is closed. */
export function useUploads(onUploaded: (questionId: string, pictureId: string) => void): Uploads {
  const uploads = useRef(new Map<string, Upload>()).current;
  const [byQuestion, show] = useState(new Map(uploads));

  function cancel(questionId: string): void {
    uploads.get(questionId)?.controller.abort();
    uploads.delete(questionId);
    show(new Map(uploads));
  }
  function start(questionId: string, file: File): void {
    cancel(questionId);
    const controller = new AbortController();
    const ended = sendPicture(file, controller.signal)
      .then((pictureId) => {
        controller.signal.throwIfAborted();
        uploads.delete(questionId);
        onUploaded(questionId, pictureId);
      })
      .catch((error: unknown) => {
        if (!controller.signal.aborted) uploads.set(questionId, { file, controller, ended, error });
      })
      .finally(() => show(new Map(uploads)));
    uploads.set(questionId, { file, controller, ended });
    show(new Map(uploads));
  }
  async function settle(matter: (questionId: string) => boolean): Promise<boolean> {
    const open = [...uploads].filter(([id]) => matter(id)).map(([, upload]) => upload);
    if (open.some(({ error }) => error)) return false;
    if (open.length === 0) return true;
    await Promise.race(open.map(({ ended }) => ended));
    return settle(matter);
  }
  return { byQuestion, start, cancel, settle };
}
