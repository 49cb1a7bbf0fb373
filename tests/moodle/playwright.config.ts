import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config';

// Not part of `npm test`: it needs a running Moodle, as docs/lms-setup.md describes.
export default defineConfig(usual, {
  testDir: '.',
  outputDir: '../../test-results',
  globalSetup: '../support/global-setup.ts',
  timeout: 900_000,
  expect: { timeout: 60_000 },
  use: { actionTimeout: 90_000, baseURL: `${process.env.MOODLE_URL}/` },
});
