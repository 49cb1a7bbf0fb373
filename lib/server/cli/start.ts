import type { Command } from 'commander';

export function addStartCommand(program: Command): void {
  program
    .command('start')
    .description('Migrate the database and serve. Settings come from environment variables.')
    .option('--dev', 'compile pages as they change (in a clone only)')
    .action(async () => (await import('../boot/start')).start());
}
