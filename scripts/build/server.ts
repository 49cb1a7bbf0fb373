import { readdirSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import manifest from '../../package.json' with { type: 'json' };

export const SERVER_FOLDER = 'dist/server';

// These have hundreds of small files, which Node would take a third of each start to find.
const BUNDLED = ['date-fns', 'hono', 'jose', 'use-intl', 'zod'];

/** Bundles the command line, and each lib/**\/NAME.worker.ts as dist/server/NAME.worker.js. */
export async function buildServer(): Promise<void> {
  const workers = readdirSync('lib', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.worker.ts'))
    .map((path) => `lib/${path}`);
  rmSync(SERVER_FOLDER, { recursive: true, force: true });
  await build({
    entryPoints: ['lib/server/cli/main.ts', ...workers],
    entryNames: '[name]',
    outdir: SERVER_FOLDER,
    bundle: true,
    // Each command then loads only what it uses.
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    external: Object.keys(manifest.dependencies).filter((name) => !BUNDLED.includes(name)),
    logLevel: 'error',
  });
}
