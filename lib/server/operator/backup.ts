import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { fileError, OperatorError } from '@/lib/base/operator-error';
import { PRACTICE_LMS_FILE, SECRET_FILE, settings } from '@/lib/base/settings';
import { openBackup } from '@/lib/store/backup/read';
import { restoreBackup } from '@/lib/store/backup/restore';
import { writeBackup } from '@/lib/store/backup/write';
import { lacksDatabase, withDatabase, withPostgres } from '../boot/with-database';

const OWNER_ONLY = { mode: 0o600, flush: true };

function readDataFiles(): Record<string, string> {
  const pathOf = (name: string): string => join(settings().dataDir, name);
  const names = [SECRET_FILE, PRACTICE_LMS_FILE].filter((name) => fs.existsSync(pathOf(name)));
  return Object.fromEntries(names.map((name) => [name, fs.readFileSync(pathOf(name), 'utf8')]));
}

function requireFreeName(file: string): void {
  const existing = fs.statSync(file, { throwIfNoEntry: false });
  if (existing?.isDirectory()) {
    throw new OperatorError(`${file} is a folder: add a name for the file.`);
  }
  if (existing) throw new OperatorError(`${file} exists already: choose another name.`);
}

function createDraft(draft: string): number {
  try {
    return fs.openSync(draft, 'wx', OWNER_ONLY.mode);
  } catch (error) {
    throw fileError(error as NodeJS.ErrnoException, dirname(draft));
  }
}

export async function backUp(file: string): Promise<void> {
  if (lacksDatabase()) {
    throw new OperatorError(
      `${settings().dataDir} holds no database: set DATA_DIR or DATABASE_URL.`,
    );
  }
  requireFreeName(file);
  const files = readDataFiles();
  // Only a whole backup ever bears the name.
  const draft = `${file}.${process.pid}.partial`;
  const fd = createDraft(draft);
  try {
    await withDatabase(() =>
      writeBackup(fs.createWriteStream(draft, { fd, ...OWNER_ONLY }), files),
    );
    fs.renameSync(draft, file);
  } finally {
    fs.rmSync(draft, { force: true });
  }
  console.log(`Wrote ${file}. It holds pupils' records, so keep it private.`);
  if (process.env.APP_SECRET) console.log('It lacks APP_SECRET, which you will need with it.');
}

export async function restore(file: string): Promise<void> {
  const { dataDir } = settings();
  const backup = await openBackup(file);
  if (Object.keys(readDataFiles()).length > 0) {
    throw new OperatorError(`${dataDir} is in use: restore with DATA_DIR set to an empty folder.`);
  }
  // First, since a database that is loaded without its secret cannot be restored into again.
  fs.mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  fs.accessSync(dataDir, fs.constants.W_OK);
  await withPostgres(({ url }) => restoreBackup(url, backup));
  for (const [name, text] of Object.entries(backup.header.files)) {
    fs.writeFileSync(join(dataDir, name), text, OWNER_ONLY);
  }
  console.log(`Restored ${file}.`);
}
