import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runCli } from '@/tests/support/cli';
import type { Class } from '../classes';
import { timeMs } from '../timing';
import { questionBank, type Timings } from './requests';

/** Times each command once, from starting its process to its end. */
export async function timeCommands({ stage }: Class, setSize: number): Promise<Timings> {
  const folder = mkdtempSync(join(tmpdir(), 'fact-arcade-bench-'));
  const [bank, backup] = [join(folder, 'bank.csv'), join(folder, 'school.backup')];
  writeFileSync(bank, questionBank(setSize));
  const timings: Timings = {};
  const time = async (command: string, file?: string, changes = {}): Promise<void> => {
    timings[`fact-arcade ${command}`] = await timeMs(async () => {
      const args = [...command.split(' '), ...(file ? [file] : [])];
      const { code, stderr } = await runCli(args, { env: { ...stage.server.env, ...changes } });
      if (code !== 0) throw new Error(`${command} failed: ${stderr}`);
    });
  };
  try {
    for (const command of ['lms list', 'lms invite', 'admin list', 'summaries rebuild']) {
      await time(command);
    }
    await time('questions check', bank);
    await time('backup', backup);
    await time('restore', backup, { DATA_DIR: join(folder, 'restored') });
    timings['fact-arcade start, after a stop'] = await timeMs(() => stage.server.restart());
    return timings;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
