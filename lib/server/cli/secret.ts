import type { Command } from 'commander';

export function addSecretCommand(program: Command): void {
  program
    .command('secret')
    .description('Deal with a lost or changed APP_SECRET.')
    .command('reset')
    .description('Replace the signing key that the old secret locked. Stop every instance first.')
    .action(async () => {
      const { withDatabase } = await import('../boot/with-database');
      await withDatabase((await import('../operator/secret')).resetSecret);
    });
}
