import { text } from 'node:stream/consumers';
import type { Command } from 'commander';

type Commands = typeof import('../admin/commands');

/** Loads the database only when one of these commands runs. */
async function run(work: (commands: Commands) => Promise<string>): Promise<void> {
  const commands = await import('../admin/commands');
  const { withDatabase } = await import('../boot/with-database');
  console.log(await withDatabase(() => work(commands)));
}

interface PasswordOptions {
  passwordStdin?: boolean;
}

async function givenPassword({ passwordStdin }: PasswordOptions): Promise<string | undefined> {
  return passwordStdin ? (await text(process.stdin)).replace(/\r?\n$/, '') : undefined;
}

const FROM_STDIN = ['--password-stdin', 'read the password instead of printing a link'] as const;

export function addAdminCommand(program: Command): void {
  const admin = program.command('admin').description('manage who may use the admin pages');
  admin
    .command('add')
    .description('add an admin, and print a one-time link with which they choose a password')
    .argument('<login>', 'an email address or a user name')
    .option(...FROM_STDIN)
    .action((login: string, options: PasswordOptions) =>
      run(async ({ add }) => add(login, await givenPassword(options))),
    );
  admin
    .command('reset-password <login>')
    .description('end an admin’s password and sessions, and print a link to choose a new one')
    .option(...FROM_STDIN)
    .action((login: string, options: PasswordOptions) =>
      run(async ({ reset }) => reset(login, await givenPassword(options))),
    );
  admin
    .command('remove <login>')
    .description('remove an admin')
    .action((login: string) => run(({ remove }) => remove(login)));
  admin
    .command('list')
    .description('list the admins')
    .action(() => run(({ list }) => list()));
}
