import type { Launched } from '@/lib/practice-lms/visitor';
import { visitPage } from '@/tests/support/lms-play';

const LINE_FEED = 10;

/** Reads a page or file to its last byte, keeping none of it, and gives its number of lines. */
export async function download(launched: Launched, path?: string): Promise<number> {
  const { ok, status, url, body } = await visitPage(launched, path);
  if (!ok || !body) throw new Error(`${url} answered ${status}.`);
  let lines = 0;
  const count = (chunk: Uint8Array): void => {
    for (let at = -1; (at = chunk.indexOf(LINE_FEED, at + 1)) >= 0;) lines++;
  };
  await body.pipeTo(new WritableStream({ write: count }));
  return lines;
}
