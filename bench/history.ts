import { eachLimit } from 'async';
import pg from 'pg';
import { startEmbeddedPostgres } from '@/lib/store/embedded/postgres';
import { type Class, ROUNDS_A_PUPIL } from './classes';

// Playing millions of answers would take hours, so played rows are copied in SQL. `$1` is the played
// activity, and `copy` counts the copies.

const OF_COURSE = 'course_id = (SELECT course_id FROM activities WHERE id = $1)';
const OF_PUPILS = `enrolment_id IN (SELECT id FROM enrolments WHERE ${OF_COURSE})`;
const SUMMARY_TABLES = ['results', 'fact_summaries', 'practice_periods', 'question_summaries'];

type Changes = Record<string, string>;

/** A copy's ids share a prefix, so that they land together in each index. */
const copied = (column: string): string =>
  `overlay(md5(${column}::text) PLACING lpad(to_hex(copy), 4, '0') FROM 1)::uuid`;
const newIds = (...columns: string[]): Changes =>
  Object.fromEntries(columns.map((column) => [column, copied(column)]));
const daysEarlier = (...columns: string[]): Changes =>
  Object.fromEntries(columns.map((column) => [column, `${column} - copy * interval '3 days'`]));

type Copy = (table: string, where: string, changes: Changes) => Promise<void>;

function copier(client: pg.Client, activityId: unknown, first: number, last: number): Copy {
  return async (table, where, changes) => {
    const { fields } = await client.query(`SELECT * FROM ${table} LIMIT 0`);
    const values = fields.map(({ name }) => changes[name] ?? pg.escapeIdentifier(name));
    await client.query(
      `WITH original AS MATERIALIZED (SELECT * FROM ${table} WHERE ${where})
       INSERT INTO ${table} SELECT ${values.join()}
       FROM generate_series($2::int, $3::int) AS copy, LATERAL (SELECT * FROM original OFFSET 0) AS copied`,
      [activityId, first, last],
    );
  };
}

async function withClient(
  { stage }: Class,
  work: (client: pg.Client) => Promise<void>,
): Promise<void> {
  const { url } = await startEmbeddedPostgres(stage.server.dataDir);
  // As a replica, Postgres checks no foreign keys, which would take most of the time.
  const options = '-c session_replication_role=replica -c work_mem=256MB';
  const client = new pg.Client({ connectionString: url, options });
  await client.connect();
  try {
    await client.query('BEGIN');
    await work(client);
    await client.query('COMMIT');
  } finally {
    await client.end();
  }
}

/** Makes a played class's history `times` as long, by repeating its rounds on earlier days. */
export async function lengthenHistory(played: Class, times: number): Promise<void> {
  const { activity } = played.link.custom;
  await withClient(played, async (client) => {
    const copy = copier(client, activity, 1, times - 1);
    await client.query('UPDATE rounds SET number = number + $2 WHERE activity_id = $1', [
      activity,
      (times - 1) * ROUNDS_A_PUPIL,
    ]);
    const ofRounds = 'round_id IN (SELECT id FROM rounds WHERE activity_id = $1)';
    const earlierId = (column: string): string => `md5(${column}::text || copy)::uuid`;
    await copy('move_batches', ofRounds, { round_id: earlierId('round_id') });
    await copy('answers', ofRounds, {
      round_id: earlierId('round_id'),
      ...daysEarlier('answered_at'),
    });
    await copy('rounds', 'activity_id = $1', {
      id: earlierId('id'),
      number: `number - copy * ${ROUNDS_A_PUPIL}`,
      ...daysEarlier('started_at', 'played_at', 'finished_at'),
    });
    await client.query(
      'UPDATE results SET rounds_finished = rounds_finished * $2 WHERE activity_id = $1',
      [activity, times],
    );
  });
  await played.stage.server.cli('summaries', 'rebuild');
  await played.stage.server.sql('VACUUM ANALYZE');
}

/** Copies the whole course, without its moves and boards, which only a replay reads. */
async function copyCourse(copy: Copy): Promise<void> {
  const ids = newIds(
    'id',
    'course_id',
    'person_id',
    'activity_id',
    'enrolment_id',
    'scope_id',
    'round_id',
  );
  await copy('courses', 'id = (SELECT course_id FROM activities WHERE id = $1)', ids);
  await copy('contexts', OF_COURSE, { ...ids, context_id: `context_id || '-' || copy` });
  const people = `SELECT person_id FROM enrolments WHERE ${OF_COURSE}`;
  await copy('people', `id IN (${people})`, ids);
  await copy('identities', `person_id IN (${people})`, { ...ids, sub: `sub || '-' || copy` });
  for (const table of ['enrolments', 'activities', 'links']) await copy(table, OF_COURSE, ids);
  await copy('rounds', OF_PUPILS, { ...ids, state: `'{}'`, deck: `'[]'` });
  for (const table of [...SUMMARY_TABLES, 'deliveries', 'answers'])
    await copy(table, OF_PUPILS, ids);
}

/** Adds copies of a class until the database holds `wanted` answers. Gives how many it holds. */
export async function fillDatabase(played: Class, wanted: number): Promise<number> {
  const { server } = played.stage;
  const { activity } = played.link.custom;
  const count = async (where: string, values?: unknown[]): Promise<number> =>
    Number((await server.sql(`SELECT count(*) FROM answers WHERE ${where}`, values))[0]?.count);
  const [held, each] = [await count('true'), await count(OF_PUPILS, [activity])];
  const copies = Array.from({ length: Math.ceil((wanted - held) / each) }, (_, index) => index + 1);
  await eachLimit(copies, 2, async (copy) =>
    withClient(played, (client) => copyCourse(copier(client, activity, copy, copy))),
  );
  await server.sql('VACUUM ANALYZE');
  await server.sql('CHECKPOINT');
  return held + copies.length * each;
}
