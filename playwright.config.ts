import { defineConfig } from '@playwright/test';
import { browserOptions } from './scripts/browser';

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/support/global-setup.ts',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    launchOptions: browserOptions(),
    viewport: { width: 1366, height: 768 },
    locale: 'en-US',
    screenshot: 'only-on-failure',
  },
});
