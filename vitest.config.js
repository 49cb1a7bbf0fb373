import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const againstServers = (name, options) => ({
  extends: true,
  test: {
    name,
    include: [`tests/${name}/**/*.test.ts`],
    globalSetup: 'tests/support/global-setup.ts',
    ...options,
  },
});

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    // Tests spend half their time waiting. More than six would use up Postgres's connections.
    maxWorkers: Math.min(2 * availableParallelism(), 6),
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
    projects: [
      { extends: true, test: { name: 'unit', include: ['tests/unit/**/*.test.{ts,tsx}'] } },
      // Each file has a server of its own, and loading the helpers again would take a second.
      againstServers('server', { isolate: false }),
      againstServers('full', { env: { UNDER_LOAD: 'true' } }),
    ],
  },
});
