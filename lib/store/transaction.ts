import type { PoolClient } from 'pg';
import { pool } from './database';

/** A transaction for plain SQL. The save path uses it for prepared statements, which Prisma lacks. */
export async function inTransaction<Result>(
  work: (client: PoolClient) => Promise<Result>,
): Promise<Result> {
  const client = await pool().connect();
  try {
    await client.query('BEGIN');
    const result = await work(client);
    await client.query('COMMIT');
    client.release();
    return result;
  } catch (error) {
    // Closing the connection rolls back, even where the connection itself is what failed.
    client.release(true);
    throw error;
  }
}
