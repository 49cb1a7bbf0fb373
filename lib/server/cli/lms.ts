import type { Command } from 'commander';

const commands = (): Promise<typeof import('../lti/commands')> => import('../lti/commands');

export function addLmsCommand(program: Command): void {
  const lms = program.command('lms').description('Connect Canvas, Moodle or another LMS.');
  lms
    .command('invite')
    .description('Print a one-time link for the LMS’s dynamic registration.')
    .option('--name <name>', 'what to call the LMS (default: its host)')
    .option('--private-host <host>', 'the LMS’s host name, if it is on a private network')
    .action(async (options) => (await commands()).invite(options));
  lms
    .command('add')
    .description('Register an LMS by hand.')
    .requiredOption('--name <name>', 'what to call it')
    .requiredOption('--issuer <url>', 'its platform id')
    .requiredOption('--client-id <id>', 'the id that it gave this tool')
    .option('--deployment-id <id>', 'if left out, the first launch asks for approval')
    .requiredOption('--auth-url <url>', 'its authentication address')
    .requiredOption('--token-url <url>', 'its access token address')
    .requiredOption('--keys-url <url>', 'its public key set')
    .option('--token-audience <text>', 'for Brightspace, where it is not the token address')
    .action(async (options) => (await commands()).add(options));
  lms
    .command('list')
    .description('Show each LMS and its deployments.')
    .action(async () => (await commands()).list());
  lms
    .command('approve <lms-id> <deployment-id>')
    .description('Let a deployment launch.')
    .action(async (lmsId: string, id: string) => (await commands()).approve(lmsId, id));
}
