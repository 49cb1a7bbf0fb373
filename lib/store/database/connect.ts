import pg from 'pg';

/** A connection outside Prisma's pool, for locks that must last exactly as long as it does. */
export type Connection = pg.Client;

export async function connect(connectionString: string): Promise<Connection> {
  const connection = new pg.Client({ connectionString, connectionTimeoutMillis: 10_000 });
  // A break also fails the next query, which is where it is handled.
  connection.on('error', () => undefined);
  await connection.connect();
  return connection;
}
