import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { browserOptions } from './scripts/browser';

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/support/global-setup.ts',
  // One more than the cores, to work while another waits.
  workers: Math.min(availableParallelism() + 1, 6),
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    launchOptions: browserOptions(),
    // A test that has lost its way should say so long before its own time is up.
    actionTimeout: 60_000,
    navigationTimeout: 60_000,
    viewport: { width: 1366, height: 768 },
    locale: 'en-US',
    screenshot: 'only-on-failure',
  },
});
