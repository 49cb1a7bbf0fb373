import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { appPath } from '@/lib/store/app-path';
import { OperatorError } from '@/lib/store/operator-error';
import { addStartCommand } from './start';

const { description, version } = JSON.parse(readFileSync(appPath('package.json'), 'utf8')) as {
  description: string;
  version: string;
};

const program = new Command('fact-arcade').description(description).version(version);
addStartCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof OperatorError)) throw error;
  program.error(error.message);
}
