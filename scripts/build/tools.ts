import { execFileSync } from 'node:child_process';

function runNode(args: string[], settings: Record<string, string>): void {
  const env = { ...process.env, ...settings };
  execFileSync(process.execPath, args, { env, stdio: ['ignore', 'ignore', 'inherit'] });
}

export function generatePrismaClient(): void {
  runNode(
    ['node_modules/prisma/build/index.js', 'generate', '--schema=prisma/schema', '--no-hints'],
    // Generating never runs the schema engine, but downloads it unless given some executable.
    { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' },
  );
}

/** Webpack, because a Turbopack build cannot find its packages once it is packed and installed. */
export function buildPages(): void {
  const settings = { NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' };
  runNode(['node_modules/next/dist/bin/next', 'build', '--webpack'], settings);
}
