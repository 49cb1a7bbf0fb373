import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { appPath } from '@/lib/store/app-path';
import { OperatorError } from '@/lib/store/operator-error';
import { addAdminCommand } from './admin';
import { addBackupCommands } from './backup';
import { addLmsCommand } from './lms';
import { addQuestionsCommand } from './questions';
import { addSecretCommand } from './secret';
import { addStartCommand } from './start';
import { addSummariesCommand } from './summaries';

const { description, version } = JSON.parse(readFileSync(appPath('package.json'), 'utf8')) as {
  description: string;
  version: string;
};

const program = new Command('fact-arcade').description(description).version(version);
addStartCommand(program);
addLmsCommand(program);
addAdminCommand(program);
addBackupCommands(program);
addQuestionsCommand(program);
addSecretCommand(program);
addSummariesCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  // The system's own messages, such as that a folder cannot be written, are clear enough too.
  const isSystemError = error instanceof Error && 'syscall' in error;
  if (!(error instanceof OperatorError || isSystemError)) throw error;
  program.error(error.message);
}
