import { build } from 'esbuild';

export const LAUNCH_FOLDER = 'dist/launch';

/** The script and styles that lib/server/lti/page.ts puts inside its pages. */
export async function buildLaunchPage(): Promise<void> {
  await build({
    entryPoints: ['components/launch/page.ts'],
    outdir: LAUNCH_FOLDER,
    bundle: true,
    minify: true,
    target: 'es2017',
    logLevel: 'error',
  });
}
