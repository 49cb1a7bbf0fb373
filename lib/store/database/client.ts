import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { processWide } from '@/lib/base/process-wide';
import { type Prisma, PrismaClient } from '../generated/client';

/** `prisma()`, or a transaction on it. */
export type Database = Prisma.TransactionClient;

const CONNECTIONS_PER_PROCESS = 8;

// A connection that breaks also fails its query, which is where it is handled. Without a listener
// the same event would end the process.
const leaveToTheQuery = (): void => undefined;

/** Each connection first runs `settings`. Start-up puts the address in DATABASE_URL. */
export function openPool(options: pg.PoolConfig, settings = ''): pg.Pool {
  const connections = new pg.Pool({
    connectionString: process.env.DATABASE_URL,
    application_name: 'fact-arcade',
    ...options,
    connectionTimeoutMillis: 10_000,
    idleTimeoutMillis: 300_000,
    keepAlive: true,
    // Prisma reads times as UTC, and compiling a plan takes longer than running any of our queries.
    onConnect: (client) => client.query(`SET TIME ZONE 'UTC'; SET jit = off; ${settings}`),
  });
  connections.on('error', leaveToTheQuery);
  connections.on('connect', (client) => client.on('error', leaveToTheQuery));
  return connections;
}

export const pool = processWide('pool', () => openPool({ max: CONNECTIONS_PER_PROCESS }));

/** Waits for the queries under way, and lets the process end. */
export const closeDatabase = (): Promise<void> => pool().end();

/** The comment with which `prepared` names a statement. Without one, the name is empty. */
const nameOf = ({ sql }: { sql: string }): string => /-- prepared as (\S+)/.exec(sql)?.[1] ?? '';

export function openPrisma(connections: pg.Pool): PrismaClient {
  return new PrismaClient({
    adapter: new PrismaPg(connections, { statementNameGenerator: nameOf }),
    errorFormat: 'minimal',
    // Prisma insists on a time-out, and erasing a large school is one transaction.
    transactionOptions: { maxWait: 10_000, timeout: 3_600_000 },
  });
}

export const prisma = processWide('prisma', () => openPrisma(pool()));
