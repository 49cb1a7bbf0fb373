import { destination, pino } from 'pino';
import { processWide } from './process-wide';
import { sqlState } from './sql-state';

const MAX_WAITING_BYTES = 1024 * 1024;

interface LoggedError {
  type: string;
  code?: string;
  message: string;
  stack: string[];
}

/**
 * Keeps what locates a fault and drops what may quote a pupil: Postgres and HTTP clients attach
 * rows and requests to their errors, parsers quote their input, and Prisma prints its arguments
 * above the last line.
 */
function describeError(thrown: unknown): LoggedError {
  const error = thrown instanceof Error ? thrown : new Error('Something other than an Error.');
  const lastLine = error.message.trim().split('\n').at(-1) ?? '';
  const code = sqlState(error);
  const namesOnlySchema = code?.startsWith('42') === true || code?.startsWith('23') === true;
  return {
    type: error.name,
    code,
    message: namesOnlySchema ? lastLine : lastLine.replace(/".*"/, '"…"'),
    stack: error.stack?.match(/(?<=^ {4}at ).+/gm) ?? [],
  };
}

/** JSON lines on standard output. Log ids and counts, never names, answers, tokens or queries. */
export const log = processWide('log', () =>
  pino(
    {
      formatters: { level: (level) => ({ level }) },
      timestamp: pino.stdTimeFunctions.isoTime,
      serializers: { err: describeError },
    },
    // A log on a full disk must not end the server. Some lines wait for room, and the rest are dropped.
    destination({ sync: true, maxLength: MAX_WAITING_BYTES }).on('error', () => undefined),
  ),
)();
