import { spawnSync } from 'node:child_process';
import { findBrowser, OTHER_BROWSERS } from './browser';

// The distribution's package comes first, because it brings the libraries that a browser needs.
const apt = (packages: string): string =>
  `apt-get update -qq && apt-get install -qq -y --no-install-recommends ${packages}`;
const isDebian = spawnSync('grep', ['-qx', 'ID=debian', '/etc/os-release']).status === 0;
const canUseApt = isDebian && process.getuid?.() === 0;

/** Runs the commands in turn until the browser is there, and says whether it is. */
function install(
  name: string,
  find: () => unknown,
  packages: string,
  ...others: string[]
): boolean {
  for (const command of canUseApt ? [apt(packages), ...others] : others) {
    if (find()) break;
    console.error(`Installing ${name} for the browser tests…`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    spawnSync(command, { shell: true, env, stdio: ['ignore', 'ignore', 'inherit'] });
  }
  return Boolean(find());
}

if (!install('Chromium', findBrowser, 'chromium', 'npx playwright install --no-shell chromium')) {
  console.error('No browser could be installed: install Chrome or Chromium, or set CHROME_PATH.');
  process.exitCode = 1;
}

if (process.argv.includes('--all')) {
  for (const [name, { find, packages }] of Object.entries(OTHER_BROWSERS)) {
    if (install(name, find, packages)) continue;
    console.error(
      `${name} could not be installed, so its tests will be SKIPPED. On Debian: apt-get install ${packages}`,
    );
  }
}
