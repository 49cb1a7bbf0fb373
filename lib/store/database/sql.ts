import { z } from 'zod';
import { Prisma } from '../generated/client';
import { type Database, prisma } from './client';

export type Sql = Prisma.Sql;

/** A statement or a part of one. What is put into it is sent as a parameter, unless it is `Sql`. */
export const { sql, raw } = Prisma;

/** Has each connection plan a frequent statement only once. Its text must never vary. */
export const prepared = (name: string, query: Sql): Sql =>
  sql`${raw(`-- prepared as ${name}\n`)}${query}`;

/** Runs a query through Prisma, and holds each of its rows to `row`. */
export async function queryRows<Row>(
  row: z.ZodType<Row>,
  query: Sql,
  database: Database = prisma(),
): Promise<Row[]> {
  const rows = await database.$queryRaw<unknown[]>(query);
  return rows.map((values) => row.parse(values));
}

/** The same, for a query that always gives one row. */
export async function queryRow<Row>(row: z.ZodType<Row>, query: Sql): Promise<Row> {
  return row.parse((await prisma().$queryRaw<unknown[]>(query))[0]);
}

const idRow = z.object({ id: z.string() });

/** The `id` of each row. */
export async function queryIds(query: Sql, database?: Database): Promise<string[]> {
  return (await queryRows(idRow, query, database)).map(({ id }) => id);
}

/**
 * The same as `queryRows`, for many rows or long lists, which Prisma would walk value by value. It
 * passes text straight on, so each row travels as that. A time arrives as a string.
 */
export async function queryBulkRows<Row>(
  row: z.ZodType<Row>,
  query: Sql,
  database: Database = prisma(),
): Promise<Row[]> {
  const asText = sql`SELECT to_json(found)::text AS text FROM (${query}) found`;
  const rows = await database.$queryRaw<{ text: string }[]>(asText);
  return rows.map(({ text }) => row.parse(JSON.parse(text)));
}
