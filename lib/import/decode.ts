import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { RefusedFile } from './errors';
import { type Encoding, ENCODINGS } from './types';

const UNICODE = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'];
const WESTERN = 'windows-1252';
/** A few Western words fit other alphabets about as well, so those have to fit clearly better. */
const CLEAR_LEAD = 0.005;
const ENOUGH_CONFIDENCE = 0.1;
/** No Western word has three letters from outside ASCII in a row, or one of these among its letters. */
const GARBLED = /\P{ASCII}{3}|\p{L}[¤³¹¿‡†ˆ˜‰ŸŽþ]\p{L}|\ufffd/u;

export interface Decoded {
  text: string;
  /** Absent for Unicode, which cannot be mistaken. */
  encoding?: Encoding;
  isUnsure?: boolean;
}

const textIn = (bytes: Uint8Array, encoding: string): string =>
  iconv.decode(bytes, encoding).replace(/\r\n?/g, '\n');

export function decode(bytes: Uint8Array, chosen?: Encoding): Decoded {
  if (chosen) return { text: textIn(bytes, chosen), encoding: chosen };
  const fits = chardet
    .detectAll(bytes, {
      includeEncodings: [...UNICODE, ...ENCODINGS],
      maxBytes: bytes.length || 1,
      ignoreThreshold: true,
    })
    .map(({ encoding, confidence }) => ({ name: encoding?.toLowerCase(), confidence }));
  const [best] = fits;
  if (!best?.name) throw new RefusedFile('notText');
  const found = ENCODINGS.find((name) => name === best.name);
  // "-sig" says that there is a byte-order mark, which iconv drops by itself.
  if (!found) return { text: textIn(bytes, best.name.replace(/-sig$/, '')) };
  const lead = best.confidence - (fits.find(({ name }) => name === WESTERN)?.confidence ?? -1);
  const western: Decoded = { text: textIn(bytes, WESTERN), encoding: WESTERN };
  const [isConfident, isGarbled] = [
    best.confidence >= ENOUGH_CONFIDENCE,
    GARBLED.test(western.text),
  ];
  if (lead < CLEAR_LEAD || !(isConfident || isGarbled)) return western;
  return { text: textIn(bytes, found), encoding: found, isUnsure: !(isConfident && isGarbled) };
}
