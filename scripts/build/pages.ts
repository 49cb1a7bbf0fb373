import { execFileSync } from 'node:child_process';

/** Webpack, because a Turbopack build cannot find its packages once it is packed and installed. */
export function buildPages(): void {
  execFileSync(process.execPath, ['node_modules/next/dist/bin/next', 'build', '--webpack'], {
    env: { ...process.env, NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}
