import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createDatabase, query } from '../support/database';

const namesIn = (cell = ''): string[] => cell.match(/(?<=`)\w+(?=`)/g) ?? [];

/** A row whose first cell is empty goes on with the table above it. */
function documentedFields(): string[] {
  const [, list = ''] = readFileSync('docs/privacy.md', 'utf8').split('## Every stored field');
  let table: string | undefined;
  return list.split('\n').flatMap((row) => {
    const [, tableCell, fieldsCell, reason] = row.split('|');
    table = namesIn(tableCell)[0] ?? table;
    return reason?.trim() ? namesIn(fieldsCell).map((field) => `${table}.${field}`) : [];
  });
}

test('docs/privacy.md gives a reason for every column, and lists no other', async () => {
  const columns = await query<{ name: string }>(
    await createDatabase(),
    `SELECT table_name || '.' || column_name AS name FROM information_schema.columns
     WHERE table_schema NOT IN ('pg_catalog', 'information_schema', 'graphile_worker')`,
  );
  expect(documentedFields().sort()).toEqual(columns.map(({ name }) => name).sort());
});
