import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const globalSetup = 'tests/support/global-setup.ts';

const project = (name, options) => ({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    name,
    include: [`tests/${name}/**/*.test.{ts,tsx}`],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
    ...options,
  },
});

export default defineConfig({
  test: {
    // Tests spend half their time waiting. More than six would use up Postgres's connections.
    maxWorkers: Math.min(2 * availableParallelism(), 6),
    projects: [
      project('unit'),
      // Each file has a server of its own, and loading the helpers again would take a second.
      project('server', { globalSetup, isolate: false }),
      project('full', { globalSetup, env: { UNDER_LOAD: 'true' } }),
    ],
  },
});
