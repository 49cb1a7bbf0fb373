import QueryStream from 'pg-query-stream';
import { audit } from '../admin/audit';
import type { Admin } from '../admin/author';
import { pool } from '../database/client';
import { exportQueries } from './export-queries';
import { describeSubject, type Subject } from './subject';

const CHUNK_LENGTH = 65_536;

/** One JSON document, a row to a line, from one snapshot. A document cut short doesn't parse. */
async function* writeRecords({ kind, id }: Subject): AsyncGenerator<string> {
  const client = await pool().connect();
  try {
    await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
    let chunk = `{"export": ${JSON.stringify({ of: kind, id, at: new Date() })}`;
    for (const { table, sql, batchSize } of exportQueries(kind)) {
      chunk += `,\n"${table}": [`;
      let separator = '\n';
      const rows = client.query(new QueryStream(sql, [id], { batchSize, rowMode: 'array' }));
      for await (const [row] of rows as AsyncIterable<[string]>) {
        chunk += separator + row;
        separator = ',\n';
        if (chunk.length < CHUNK_LENGTH) continue;
        yield chunk;
        chunk = '';
      }
      chunk += ']';
    }
    yield `${chunk}}\n`;
  } finally {
    // Closing the connection ends the snapshot, even where the download stopped in mid-query.
    client.release(true);
  }
}

export async function exportRecords(
  admin: Admin,
  subject: Subject,
): Promise<AsyncGenerator<string>> {
  await audit(admin, `Exported ${await describeSubject(admin, subject)}.`);
  return writeRecords(subject);
}
