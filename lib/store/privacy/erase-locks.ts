import type { Database } from '../database/client';
import { Prisma } from '../generated/client';
import type { Subject } from './subject';

// A cascade locks rows as it meets them. These take the locks beforehand, in the one lock order.

/** Locks the enrolments that match, after their courses and people, and gives their ids. */
export async function lockEnrolments(database: Database, where: Prisma.Sql): Promise<string[]> {
  const rows = await database.$queryRaw<{ id: string }[]>`SELECT id FROM enrolments WHERE ${where}`;
  const ids = rows.map(({ id }) => id);
  const chosen = Prisma.sql`FROM enrolments WHERE id = ANY (${ids}::uuid[])`;
  await database.$executeRaw`
    SELECT FROM courses WHERE id IN (SELECT course_id ${chosen}) ORDER BY id FOR NO KEY UPDATE`;
  await database.$executeRaw`
    SELECT FROM people WHERE id IN (SELECT person_id ${chosen}) ORDER BY sub, id FOR UPDATE`;
  await database.$executeRaw`SELECT ${chosen} ORDER BY id FOR UPDATE`;
  return ids;
}

export async function lockSubject(database: Database, { kind, id }: Subject): Promise<void> {
  if (kind === 'person') {
    await lockEnrolments(database, Prisma.sql`person_id = ${id}::uuid`);
    return;
  }
  const courses = Prisma.sql`SELECT id FROM courses WHERE ${Prisma.raw(kind === 'lms' ? 'lms_id' : 'id')} = ${id}::uuid`;
  if (kind === 'lms') {
    await database.$executeRaw`SELECT FROM lmses WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
    await database.$executeRaw`${courses} ORDER BY id FOR NO KEY UPDATE`;
  } else {
    // This also keeps out anyone who is joining, and would be left behind with no course.
    await database.$executeRaw`${courses} FOR UPDATE`;
  }
  await database.$executeRaw`
    SELECT FROM activities WHERE course_id IN (${courses}) ORDER BY id FOR NO KEY UPDATE`;
  await lockEnrolments(database, Prisma.sql`course_id IN (${courses})`);
}
