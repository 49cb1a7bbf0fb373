import { unzipSync } from 'fflate';
import { LIMITS } from '../written';
import { RefusedFile } from './errors';

export type Archive = Map<string, Uint8Array>;

export function unzip(bytes: Uint8Array): Archive {
  let unpacked = 0;
  try {
    // The first pass only adds up the sizes. The second never writes past a size that it was told.
    unzipSync(bytes, {
      filter({ originalSize, size }) {
        unpacked += Math.max(originalSize, size);
        return false;
      },
    });
    if (unpacked <= LIMITS.unpackedBytes) return new Map(Object.entries(unzipSync(bytes)));
  } catch {
    throw new RefusedFile('damagedZip');
  }
  throw new RefusedFile('largeUnpacked');
}
