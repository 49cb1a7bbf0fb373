import { Argument, program } from 'commander';
import { buildParts, PART_NAMES } from './build/parts';

await program
  .name('npm run build --')
  .description('Build the parts whose sources have changed.')
  .addArgument(new Argument('[parts...]').choices(PART_NAMES).default(PART_NAMES))
  .action(buildParts)
  .parseAsync();
