import type { Plugin } from 'esbuild';

export const COACHING_ENTRY = 'lib/questions/coaching.ts';

/** Leaves every skill's hints out of a page, which fetches them later from `address`. */
export function withHintsApart(address: string): Plugin {
  return {
    name: 'hints-apart',
    setup(bundler) {
      bundler.onLoad({ filter: /skills[\\/]\w+[\\/]hints\.ts$/ }, () => ({
        contents: 'export default () => null;',
      }));
      // A browser remembers that an import failed, so each try has an address of its own.
      bundler.onLoad({ filter: /import-coaching\.ts$/ }, () => ({
        contents: `let tries = 0;
          const address = () => ${JSON.stringify(`${address}#`)} + tries++;
          export const importCoaching = () => import(address());`,
      }));
    },
  };
}
