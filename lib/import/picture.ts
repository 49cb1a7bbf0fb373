import { fileTypeFromBuffer } from 'file-type';
import { LIMITS, PICTURE_TYPES } from '@/lib/questions/written';
import { Unreadable } from './errors';

/** Finds a picture that the imported file holds, by its path. */
export type FindPicture = (path: string) => Uint8Array | undefined;

export const fromBase64 = (text: string): Uint8Array => Buffer.from(text, 'base64');

/** Goes by the bytes, since a name or a declared type can say anything. */
export async function pictureType(bytes: Uint8Array): Promise<string> {
  if (bytes.length > LIMITS.pictureBytes) throw new Unreadable('largePicture');
  const found = await fileTypeFromBuffer(bytes).catch(() => undefined);
  if (!found || !PICTURE_TYPES.includes(found.mime)) throw new Unreadable('pictureType');
  return found.mime;
}

function decodePath(source: string): string {
  const [path = ''] = source.split('?');
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** Nothing is ever fetched: a picture is in the file or it is missing. */
export function loadPicture(source: string, find?: FindPicture): Uint8Array {
  const embedded = /^data:[^,]*;base64,/.exec(source);
  if (embedded) return fromBase64(source.slice(embedded[0].length));
  if (/^(https?:)?\/\//i.test(source)) throw new Unreadable('remotePicture', source);
  const path = decodePath(source).replace(/^(@@PLUGINFILE@@|\$IMS[-_]CC[-_]FILEBASE\$)\//, '');
  const bytes = find?.(path);
  if (!bytes) throw new Unreadable('missingPicture', path);
  return bytes;
}
