import type { TestServer } from './server';

const OURS = `table_schema NOT IN ('pg_catalog', 'information_schema')`;

/** Every table in every schema, the job queue's included, as Postgres itself lists them. */
export async function everyTable(server: TestServer): Promise<string[]> {
  const tables = await server.sql<{ name: string }>(
    `SELECT format('%I.%I', table_schema, table_name) AS name FROM information_schema.tables
     WHERE table_type = 'BASE TABLE' AND ${OURS} ORDER BY 1`,
  );
  return tables.map(({ name }) => name);
}

/** The tables in which any column of any row holds one of the texts. */
export async function tablesHolding(server: TestServer, texts: string[]): Promise<string[]> {
  const searches = (await everyTable(server)).map(
    (table) => `SELECT '${table}' AS name WHERE EXISTS (
      SELECT FROM ${table} AS stored, unnest($1::text[]) AS wanted
      WHERE strpos(stored::text, wanted) > 0)`,
  );
  const found = await server.sql<{ name: string }>(searches.join(' UNION ALL '), [texts]);
  return found.map(({ name }) => name.replace('public.', '')).sort();
}
