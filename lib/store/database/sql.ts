import type { z } from 'zod';
import { Prisma } from '../generated/client';
import { type Database, prisma } from './client';

export type Sql = Prisma.Sql;

/** A statement or a part of one. What is put into it is sent as a parameter, unless it is `Sql`. */
export const { sql, raw } = Prisma;

/** Has each connection plan a frequent statement only once. Its text must never vary. */
export const prepared = (name: string, query: Sql): Sql => sql`${raw(`-- ${name}\n`)}${query}`;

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
