import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { RefusedFile } from './errors';
import { ENCODINGS, WESTERN } from './option-values';
import type { Encoding } from './types';

const UNICODE = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'];
/** Sums are in no language: by a hair, the detector would read the × of "7 × 8" as Hebrew. */
const LEAST_CONFIDENCE = 0.1;

function guessEncoding(bytes: Uint8Array): string {
  const fits = chardet.detectAll(bytes, {
    includeEncodings: [...UNICODE, ...ENCODINGS],
    maxBytes: bytes.length || 1,
    ignoreThreshold: true,
  });
  const likely = fits.find(
    ({ encoding, confidence }) =>
      confidence >= LEAST_CONFIDENCE || encoding?.toLowerCase() === WESTERN,
  );
  const name = (likely ?? fits[0])?.encoding;
  if (!name) throw new RefusedFile('notText');
  // "-sig" says that there is a byte-order mark, which iconv drops by itself.
  return name.toLowerCase().replace('-sig', '');
}

/** `encoding` is absent for Unicode, which cannot be mistaken. */
export function decode(
  bytes: Uint8Array,
  name: string = guessEncoding(bytes),
): { text: string; encoding?: Encoding } {
  const text = iconv.decode(bytes, name).replace(/\r\n?/g, '\n');
  return { text, encoding: ENCODINGS.find((each) => each === name) };
}
