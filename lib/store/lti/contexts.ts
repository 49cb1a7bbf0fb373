import { type Database, prisma } from '../database/client';
import { sql } from '../database/sql';
import { inTransaction } from '../database/transaction';
import type { Context, Prisma } from '../generated/client';
import type { Lms } from './registrations';

/** A course closes while its LMS is disabled. One with no LMS is always open. */
export const OPEN_COURSE: Prisma.CourseWhereInput = {
  NOT: { context: { lms: { enabled: false } } },
};

/** The same, for a query that has a `course`. */
export const COURSE_IS_OPEN = sql`NOT EXISTS (
  SELECT FROM contexts JOIN lmses ON lmses.id = lms_id WHERE course_id = course.id AND NOT enabled
)`;

export function findContext(courseId: string): Promise<(Context & { lms: Lms }) | null> {
  return prisma().context.findUnique({ where: { courseId }, include: { lms: true } });
}

/** Changes to one course's links take turns, with each other and with an erasure. */
export function changeContext<Result>(
  courseId: string,
  change: (database: Database) => Promise<Result>,
): Promise<Result> {
  return inTransaction(async (database) => {
    await database.$executeRaw`
      SELECT FROM contexts WHERE course_id = ${courseId}::uuid FOR NO KEY UPDATE`;
    return change(database);
  });
}
