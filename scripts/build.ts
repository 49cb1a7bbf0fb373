import { Argument, program } from 'commander';
import { buildParts, PART_NAMES } from './build/parts';

await program
  .name('npm run build --')
  .description('Build the parts whose sources have changed.')
  .addArgument(new Argument('[parts...]').choices(PART_NAMES).default(PART_NAMES))
  .option('--no-pages', 'leave out the Next pages, which are the slow part')
  .action((names: string[], { pages }: { pages: boolean }) =>
    buildParts(names.filter((name) => pages || name !== 'pages')),
  )
  .parseAsync();
