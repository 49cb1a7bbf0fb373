import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config';

// Not part of `npm test`: it needs a running Moodle, as docs/lms-setup.md describes.
export default defineConfig(usual, {
  testDir: '.',
  outputDir: '../../test-results',
  globalSetup: '../support/global-setup.ts',
  // Moodle lets the tool have one port.
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 30_000, toPass: { timeout: 60_000 } },
  use: {
    // What a Chromebook's browser leaves for the page.
    viewport: { width: 1366, height: 650 },
    actionTimeout: 30_000,
    baseURL: `${process.env.MOODLE_URL}/`,
  },
});
