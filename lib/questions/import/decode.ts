import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { RefusedFile } from './errors';

/** What Excel and Notepad write. Among more, a short file is often taken for the wrong one. */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: bytes.length || 1,
  });
  if (!encoding) throw new RefusedFile('notText');
  // "-sig" says that there is a byte-order mark, which iconv drops by itself.
  return iconv.decode(bytes, encoding.replace(/-sig$/i, '')).replace(/\r\n?/g, '\n');
}
