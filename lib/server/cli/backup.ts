import type { Command } from 'commander';

const datedName = (): string =>
  `fact-arcade-${new Date().toISOString().slice(0, 19).replaceAll(':', '')}.backup`;

export function addBackupCommands(program: Command): void {
  program
    .command('backup')
    .description('Write the database and the generated secret to one file. The server may run.')
    .argument('[file]', 'where to write (default: a dated name in this folder)')
    .action(async (file?: string) =>
      (await import('../operator/backup')).backUp(file ?? datedName()),
    );
  program
    .command('restore <file>')
    .description('Load a backup into an empty DATA_DIR or database.')
    .action(async (file: string) => (await import('../operator/backup')).restore(file));
}
