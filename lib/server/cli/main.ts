import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { fileError, isSystemError } from '@/lib/base/file-error';
import { OperatorError } from '@/lib/base/operator-error';
import { appPath } from '@/lib/base/paths';
import { isRefusal } from '@/lib/base/refusal';
import { addAdminCommand } from './admin';
import { addBackupCommands } from './backup';
import { addLmsCommand } from './lms';
import { addQuestionsCommand } from './questions';
import { addStartCommand } from './start';
import { addUpkeepCommands } from './upkeep';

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
addUpkeepCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof OperatorError || isRefusal(error)) program.error(error.message);
  if (isSystemError(error)) program.error(fileError(error).message);
  // Known by its fields, since loading pg would slow every command.
  if (error instanceof Error && 'severity' in error) {
    program.error(`Postgres refused: ${error.message}.`);
  }
  throw error;
}
