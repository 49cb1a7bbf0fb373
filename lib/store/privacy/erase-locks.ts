import type { Database } from '../database/client';
import { queryIds, type Sql, sql } from '../database/sql';
import type { Subject } from './subject';

// A cascade locks rows as it meets them. These take the locks beforehand, in the one lock order.

/** Locks the enrolments that match, after their courses and people, and gives their ids. */
export async function lockEnrolments(database: Database, where: Sql): Promise<string[]> {
  const ids = await queryIds(sql`SELECT id FROM enrolments WHERE ${where}`, database);
  const chosen = sql`FROM enrolments WHERE id = ANY (${ids}::uuid[])`;
  const [courses, people] = [sql`SELECT course_id ${chosen}`, sql`SELECT person_id ${chosen}`];
  await lock(database, [
    sql`contexts WHERE course_id IN (${courses}) ORDER BY course_id FOR NO KEY UPDATE`,
    sql`courses WHERE id IN (${courses}) ORDER BY id FOR NO KEY UPDATE`,
    sql`identities WHERE person_id IN (${people}) ORDER BY sub, person_id FOR UPDATE`,
    sql`people WHERE id IN (${people}) ORDER BY id FOR UPDATE`,
    sql`enrolments WHERE id = ANY (${ids}::uuid[]) ORDER BY id FOR UPDATE`,
  ]);
  return ids;
}

async function lock(database: Database, rows: Sql[]): Promise<void> {
  for (const some of rows) await database.$executeRaw`SELECT FROM ${some}`;
}

export async function lockSubject(database: Database, { kind, id }: Subject): Promise<void> {
  if (kind === 'person') {
    await lockEnrolments(database, sql`person_id = ${id}::uuid`);
    // For someone who is in no course any more.
    return lock(database, [sql`identities WHERE person_id = ${id}::uuid FOR UPDATE`]);
  }
  const isLms = kind === 'lms';
  const uuid = sql`${id}::uuid`;
  const courses = isLms ? sql`SELECT course_id FROM contexts WHERE lms_id = ${uuid}` : uuid;
  // A course's lock also keeps out anyone who is joining, and would be left behind with no course.
  const strength = isLms ? sql`FOR NO KEY UPDATE` : sql`FOR UPDATE`;
  await lock(database, [
    ...(isLms ? [sql`lmses WHERE id = ${uuid} FOR NO KEY UPDATE`] : []),
    sql`contexts WHERE course_id IN (${courses}) ORDER BY course_id FOR NO KEY UPDATE`,
    sql`links WHERE course_id IN (${courses}) ORDER BY activity_id FOR NO KEY UPDATE`,
    sql`courses WHERE id IN (${courses}) ORDER BY id ${strength}`,
    sql`activities WHERE course_id IN (${courses}) ORDER BY id FOR NO KEY UPDATE`,
  ]);
  await lockEnrolments(database, sql`course_id IN (${courses})`);
}
