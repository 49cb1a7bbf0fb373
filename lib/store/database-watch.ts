import pg from 'pg';

const CHECK_INTERVAL_MS = 500;
const PATIENCE_MS = 5000;

export interface DatabaseWatch {
  /** What the latest check found. */
  isUp(): boolean;
  /** Asks the database now. */
  check(): Promise<boolean>;
  stop(): Promise<void>;
}

/** Watches on a connection of its own, so that a busy pool is not mistaken for an outage. */
export function watchDatabase(onChange: (isUp: boolean) => void): DatabaseWatch {
  const connection = new pg.Pool({
    connectionString: process.env.DATABASE_URL,
    max: 1,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
  });
  let isUp = true;
  let pending: Promise<boolean> | null = null;

  async function ask(): Promise<boolean> {
    const answered = await connection.query('SELECT 1').then(Boolean, () => false);
    if (answered !== isUp) onChange(answered);
    isUp = answered;
    pending = null;
    return answered;
  }
  const check = (): Promise<boolean> => (pending ??= ask());

  connection.on('error', () => void check());
  const timer = setInterval(() => void check(), CHECK_INTERVAL_MS);
  return {
    isUp: () => isUp,
    check,
    stop() {
      clearInterval(timer);
      return connection.end();
    },
  };
}
