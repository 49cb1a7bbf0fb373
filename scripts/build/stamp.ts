import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';

export interface Part {
  /** Files and folders that the part is made from. */
  inputs: string[];
  /** The folder that it fills, where its stamp is kept too. */
  output: string;
  /** Printed first, for a part that takes long enough to wonder about. */
  notice?: string;
  build(): void | Promise<void>;
}

function filesIn(path: string): string[] {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (!stats) return [];
  if (stats.isFile()) return [path];
  return fs.readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}

function fingerprint(inputs: string[]): string {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn).sort())
    hash.update(file).update(fs.readFileSync(file));
  return hash.digest('hex');
}

/** Builds a part unless its last complete build had the same inputs. */
export async function buildUnlessFresh(part: Part): Promise<void> {
  const stamp = join(part.output, '.stamp');
  const current = fingerprint([...part.inputs, 'package-lock.json']);
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === current) return;
  if (part.notice) console.error(part.notice);
  fs.rmSync(stamp, { force: true });
  await part.build();
  fs.mkdirSync(part.output, { recursive: true });
  fs.writeFileSync(stamp, current);
}
