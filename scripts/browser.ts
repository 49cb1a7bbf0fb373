import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

const COMMANDS = ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** CHROME_PATH, else an installed Chrome or Chromium, else the one that Playwright downloaded. */
export function findBrowser(): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  return (
    process.env.CHROME_PATH ??
    [...onPath, ...USUAL_PLACES, chromium.executablePath()].find((path) => existsSync(path))
  );
}

export function browserOptions(): LaunchOptions {
  return {
    executablePath: findBrowser(),
    // Blocks third-party cookies, as Safari and many school browsers do.
    args: ['--test-third-party-cookie-phaseout'],
  };
}
