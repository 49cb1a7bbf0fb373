import { join } from 'node:path';

/** The path of a file that ships with the package, wherever the program was started from. */
export function appPath(...segments: string[]): string {
  // bin/fact-arcade.js sets the variable. Scripts and tests run in the root of a clone.
  return join(process.env.FACT_ARCADE_ROOT ?? process.cwd(), ...segments);
}
