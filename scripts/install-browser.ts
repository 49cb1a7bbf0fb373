import { spawnSync } from 'node:child_process';
import { findBrowser } from './browser';

// The distribution's package comes first, because it brings the libraries that a browser needs.
const APT = 'apt-get update -qq && apt-get install -qq -y --no-install-recommends chromium';
const PLAYWRIGHT = 'npx playwright install --no-shell chromium';
const hasChromiumPackage = spawnSync('grep', ['-qx', 'ID=debian', '/etc/os-release']).status === 0;
const canUseApt = hasChromiumPackage && process.getuid?.() === 0;

for (const command of canUseApt ? [APT, PLAYWRIGHT] : [PLAYWRIGHT]) {
  if (findBrowser()) break;
  console.error('Installing Chromium for the browser tests…');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, { shell: true, env, stdio: ['ignore', 'ignore', 'inherit'] });
}

if (!findBrowser()) {
  console.error('No browser could be installed: install Chrome or Chromium, or set CHROME_PATH.');
  process.exitCode = 1;
}
