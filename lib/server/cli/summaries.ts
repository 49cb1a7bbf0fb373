import type { Command } from 'commander';

export function addSummariesCommand(program: Command): void {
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
