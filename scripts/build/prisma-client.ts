import { execFileSync } from 'node:child_process';

export function generatePrismaClient(): void {
  execFileSync(
    process.execPath,
    ['node_modules/prisma/build/index.js', 'generate', '--schema=prisma/schema', '--no-hints'],
    {
      // Generating never runs the schema engine, but downloads it unless given some executable.
      env: {
        ...process.env,
        PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
        CHECKPOINT_DISABLE: '1',
      },
      stdio: ['ignore', 'ignore', 'inherit'],
    },
  );
}
