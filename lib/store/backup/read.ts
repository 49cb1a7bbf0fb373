import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import split from 'split2';
import { fileError, isSystemError, OperatorError } from '@/lib/base/operator-error';
import { END_OF_TABLE, type Header, headerSchema } from './format';

const CHUNK_LENGTH = 1 << 16;

export interface Backup {
  header: Header;
  /** The next table's rows, in COPY format. */
  nextTable(): AsyncGenerator<string>;
  /** Reads to the end, where gzip keeps its checksum. */
  finish(): Promise<void>;
}

export async function openBackup(file: string): Promise<Backup> {
  const refuse = (reason: string): never => {
    throw new OperatorError(`${file} is not a whole Fact Arcade backup (${reason}).`);
  };
  // An error in any stage ends the last one with it, and so reaches `nextLine`.
  const stream = pipeline(createReadStream(file), createGunzip(), split(), () => undefined);
  const lines = stream[Symbol.asyncIterator]() as AsyncIterator<string, undefined>;
  const nextLine = (): Promise<string | undefined> =>
    lines.next().then(
      ({ value }) => value,
      (error: Error) => {
        if (isSystemError(error)) throw fileError(error, file);
        return refuse(error.message);
      },
    );

  async function* nextTable(): AsyncGenerator<string> {
    let chunk = '';
    for (let line = await nextLine(); line !== END_OF_TABLE; line = await nextLine()) {
      chunk += `${line ?? refuse('it ends early')}\n`;
      if (chunk.length < CHUNK_LENGTH) continue;
      yield chunk;
      chunk = '';
    }
    yield chunk;
  }

  async function finish(): Promise<void> {
    if ((await nextLine()) !== undefined) refuse('it goes on after its last table');
  }

  const firstLine = (await nextLine()) ?? '';
  try {
    return { header: headerSchema.parse(JSON.parse(firstLine)), nextTable, finish };
  } catch {
    return refuse('its header is missing');
  }
}
