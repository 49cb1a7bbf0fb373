import type { Command } from 'commander';

const commands = (): Promise<typeof import('../lti/commands')> => import('../lti/commands');

const REGISTRATION_OPTIONS = [
  ['--name <name>', 'what to call it'],
  ['--issuer <url>', 'its platform id'],
  ['--client-id <id>', 'the id that it gave this tool'],
  ['--auth-url <url>', 'its authentication address'],
  ['--token-url <url>', 'its access token address'],
  ['--keys-url <url>', 'its public key set'],
] as const;

export function addLmsCommand(program: Command): void {
  const lms = program.command('lms').description('Connect Canvas, Moodle or another LMS.');
  lms
    .command('invite')
    .description('Print a one-time link for the LMS’s dynamic registration.')
    .option('--name <name>', 'what to call the LMS (default: its own name, or its host)')
    .option('--private-host <host>', 'the LMS’s host name, if it is on a private network')
    .action(async (options) => (await commands()).invite(options));
  const add = lms.command('add').description('Register an LMS by hand.');
  const edit = lms
    .command('edit <lms-id>')
    .description('Correct a registration, for the same LMS. Nothing is erased.');
  for (const [flags, description] of REGISTRATION_OPTIONS) {
    add.requiredOption(flags, description);
    edit.option(flags, description);
  }
  add
    .option('--deployment-id <id>', 'if left out, the first launch asks for approval')
    .option('--token-audience <text>', 'for Brightspace, where it is not the token address')
    .action(async (options) => (await commands()).add(options));
  edit
    .option('--token-audience <text>', 'for Brightspace; "" for none')
    .option('--trusted-hosts <list>', 'all the hosts that may be private, with commas between')
    .action(async (lmsId: string, options) => (await commands()).edit(lmsId, options));
  lms
    .command('test <lms-id>')
    .description('Try its keys and token, and say what is wrong. Exits with 1 if anything is.')
    .action(async (lmsId: string) => (await commands()).test(lmsId));
  lms
    .command('list')
    .description('Show each LMS and its deployments.')
    .action(async () => (await commands()).list());
  lms
    .command('approve <lms-id> <deployment-id>')
    .description('Let a deployment launch.')
    .action(async (lmsId: string, id: string) => (await commands()).approve(lmsId, id));
}
