import { LRUCache } from 'lru-cache';
import { type PictureSlice, readPictureSlice } from '@/lib/store/sets/pictures';

/** A multiple of three, so that slices can be put into base64 one by one. */
const SLICE_BYTES = 96 * 1024;
const ENTRY_OVERHEAD_BYTES = 500;

/** A whole class asks for the same few pictures within a minute. */
const recent = new LRUCache<string, PictureSlice, { id: string; start: number }>({
  maxSize: 32 * 2 ** 20,
  sizeCalculation: ({ bytes }) => bytes.length + ENTRY_OVERHEAD_BYTES,
  ttl: 60_000,
  // A slice that is pushed out while it loads is still wanted by whoever asked for it.
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context: { id, start } }) =>
    readPictureSlice(id, start, SLICE_BYTES),
});

const sliceAt = (id: string, start: number): Promise<PictureSlice> =>
  recent.forceFetch(`${id} ${start}`, { context: { id, start } });

export interface OpenPicture {
  type: string;
  size: number;
  slices: AsyncIterable<Buffer>;
}

/** A slow reader holds one slice in memory, and never a whole picture. */
export async function openPicture(id: string): Promise<OpenPicture> {
  const { type, size } = await sliceAt(id, 0);
  async function* slices(): AsyncGenerator<Buffer> {
    for (let start = 0; start < size; start += SLICE_BYTES) yield (await sliceAt(id, start)).bytes;
  }
  return { type, size, slices: slices() };
}
