import { expect, test } from 'vitest';
import { knownMigrations, migrate } from '@/lib/store/database/migrate';
import { diffSchema, readSchema } from '@/scripts/schema-diff';
import { createDatabase, query } from '../support/database';

test('the migrations make exactly the schema', async () => {
  expect(await diffSchema(await createDatabase(), readSchema())).toBeNull();
});

test('a model without a migration shows as drift', async () => {
  const unmigrated = { path: 'extra.prisma', content: 'model Extra {\n id Int @id\n}' };
  const drift = await diffSchema(await createDatabase(), [...readSchema(), unmigrated]);
  expect(drift).toContain('CREATE TABLE "Extra"');
});

test('a column that only a migration adds shows as drift', async () => {
  const database = await createDatabase();
  await query(database, 'ALTER TABLE courses ADD COLUMN stray text');
  expect(await diffSchema(database, readSchema())).toContain('DROP COLUMN "stray"');
});

test('instances that start together apply each migration once', async () => {
  const database = await createDatabase({ migrated: false });
  await Promise.all(Array.from({ length: 5 }, () => migrate(database)));
  const applied = await query<{ name: string }>(
    database,
    'SELECT name FROM migrations ORDER BY id',
  );
  expect(applied.map(({ name }) => name)).toEqual(knownMigrations());
});
