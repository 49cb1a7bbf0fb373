// Installs the dependencies unless node_modules already matches the lockfile. This is plain
// JavaScript because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @param {string} file */
const read = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {});

// npm writes node_modules/.package-lock.json last, so an install that was cut short has none.
const isComplete =
  existsSync('node_modules/.package-lock.json') &&
  Object.entries(read('package-lock.json').packages).every(
    ([path, { version, optional }]) =>
      path === '' || optional || read(`${path}/package.json`).version === version,
  );

if (!isComplete) {
  console.error('Installing dependencies…');
  // No dependency needs its install script, and Prisma's downloads an engine that goes unused.
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  process.exitCode = status ?? 1;
}
