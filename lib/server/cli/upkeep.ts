import type { Command } from 'commander';

export function addUpkeepCommands(program: Command): void {
  program
    .command('secret')
    .description('Deal with a lost or changed APP_SECRET.')
    .command('reset')
    .description('Replace the signing key that the old secret locked. Stop every instance first.')
    .action(async () => {
      const { withDatabase } = await import('../boot/with-database');
      await withDatabase((await import('../operator/secret')).resetSecret);
    });
  program
    .command('summaries')
    .description('Look after the summaries that reports read.')
    .command('rebuild')
    .description('Work every summary out afresh from the stored answers. The server may run.')
    .action(async () => {
      const { withDatabase } = await import('../boot/with-database');
      const { rebuildAllSummaries } = await import('@/lib/store/progress/rebuild');
      const count = await withDatabase(rebuildAllSummaries);
      console.log(`Rebuilt the summaries of ${count} ${count === 1 ? 'enrolment' : 'enrolments'}.`);
    });
}
