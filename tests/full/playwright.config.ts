import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config';

export default defineConfig(usual, {
  testDir: '.',
  testMatch: '*.spec.ts',
  outputDir: '../../test-results',
  globalSetup: '../support/global-setup.ts',
  fullyParallel: true,
});
