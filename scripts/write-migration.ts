import { mkdirSync, writeFileSync } from 'node:fs';
import { Argument, InvalidArgumentError, program } from 'commander';
import { migrate, MIGRATIONS_FOLDER } from '@/lib/store/database/migrate';
import { diffSchema, readSchema } from './schema-diff';
import { startThrowawayPostgres } from './throwaway-postgres';

function parseName(name: string): string {
  if (/^[a-z\d_-]+$/.test(name)) return name;
  throw new InvalidArgumentError('Use lower-case letters, digits and hyphens.');
}

async function writeMigration(name: string): Promise<void> {
  mkdirSync(MIGRATIONS_FOLDER, { recursive: true });
  const url = await startThrowawayPostgres();
  await migrate(url);
  const sql = await diffSchema(url, readSchema());
  if (sql === null) return console.log('The migrations already match the schema.');
  const file = `${MIGRATIONS_FOLDER}/${Date.now()}_${name}.sql`;
  writeFileSync(file, `${sql.trim()}\n`);
  console.log(`Wrote ${file}`);
}

await program
  .name('npm run migration --')
  .description('Write the SQL migration for a change to prisma/schema.')
  .addArgument(new Argument('<name>').argParser(parseName))
  .action(writeMigration)
  .parseAsync();
