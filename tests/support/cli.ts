import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';

/** Settings for the program. An empty value unsets one. */
export type Environment = Record<string, string>;

export interface CliResult {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface ProgramOptions {
  env?: Environment;
  /** Another copy of the program than this clone's. */
  bin?: string;
  cwd?: string;
}

// Optimising its code takes two fifths of the time of a process that lives for seconds. The
// benchmark, which has no test database, and the storms of tests/full run it as a school does.
const isShortLived = process.env.TEST_POSTGRES_URL && !process.env.UNDER_LOAD;
const V8_FLAGS = isShortLived ? ['--no-opt', '--liftoff-only'] : [];

/** The developer's own settings stay out, so that no test can reach their database. */
export function spawnProgram(
  args: string[],
  { env, cwd, bin = resolve('bin/fact-arcade.js') }: ProgramOptions,
): ChildProcessWithoutNullStreams {
  const { PATH, SystemRoot, NODE_ENV } = process.env;
  return spawn(process.execPath, [...V8_FLAGS, bin, ...args], {
    cwd,
    env: { PATH, SystemRoot, NODE_ENV, ...env },
  });
}

/** Runs `fact-arcade …` to its end. */
export async function runCli(
  args: string[],
  { input, ...options }: ProgramOptions & { input?: string } = {},
): Promise<CliResult> {
  const child = spawnProgram(args, options);
  child.stdin.end(input);
  const [stdout, stderr] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { code: child.exitCode, stdout, stderr };
}
