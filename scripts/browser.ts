import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

const COMMANDS = ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

// Chromium would start two more processes for each test, to draw an address bar and to stand by.
const UNSEEN_PAGES = 'WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess';
// Chromium reads only the last list, so ours must repeat Playwright's.
const OFF_IN_PLAYWRIGHT = [
  'AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay',
  'MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView,TcpPortRandomizationWin,ThirdPartyStoragePartitioning',
];

function findProgram(commands: string[], places: string[] = []): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = commands.flatMap((command) => folders.map((folder) => join(folder, command)));
  return [...onPath, ...places].find((path) => existsSync(path));
}

/** CHROME_PATH, else an installed Chrome or Chromium, else the one that Playwright downloaded. */
export function findBrowser(): string | undefined {
  return (
    process.env.CHROME_PATH ?? findProgram(COMMANDS, [...USUAL_PLACES, chromium.executablePath()])
  );
}

/** For `npm run test:full`: the program that starts each, and the Debian packages that bring it. */
export const OTHER_BROWSERS = {
  Firefox: {
    find: () =>
      findProgram(['firefox-esr', 'firefox'], ['/Applications/Firefox.app/Contents/MacOS/firefox']),
    packages: 'firefox-esr',
  },
  WebKitGTK: {
    // It cannot run without a display.
    find: () => findProgram(['Xvfb']) && findProgram(['WebKitWebDriver']),
    packages: 'webkit2gtk-driver xvfb',
  },
};

export function browserOptions(): LaunchOptions {
  return {
    executablePath: findBrowser(),
    args: [
      // Blocks third-party cookies, as Safari and many school browsers do.
      '--test-third-party-cookie-phaseout',
      // Drawing in software is quicker than imitating a graphics card.
      '--disable-gpu',
      `--disable-features=${[UNSEEN_PAGES, OFF_IN_PLAYWRIGHT].join()}`,
    ],
  };
}
