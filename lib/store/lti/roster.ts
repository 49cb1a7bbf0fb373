import { prisma } from '../database/client';
import { inTransaction } from '../database/transaction';
import { type Course, Prisma } from '../generated/client';
import { shareSql } from '../jobs/shares';
import type { Role } from '../people/actor';

export const REFRESH_ROSTER = 'refresh-roster';
const ROSTER_TRIES = 8;

export interface Member {
  sub: string;
  name?: string;
  role: Role;
}

export async function queueRosterRefresh(courseId: string): Promise<void> {
  await prisma().$executeRaw`
    SELECT graphile_worker.add_job(
      ${REFRESH_ROSTER}::text, json_build_object('courseId', id), job_key => 'roster:' || id,
      max_attempts => ${ROSTER_TRIES}::int, flags => ARRAY[${Prisma.raw(shareSql('rosters', 'lms_id'))}]
    ) FROM courses WHERE id = ${courseId}::uuid`;
}

function enrolSql(course: Course, members: Member[], readAt: Date): Prisma.Sql {
  return Prisma.sql`
    WITH member AS (
      SELECT DISTINCT ON (sub) *
      FROM json_to_recordset(${JSON.stringify(members)}::json) AS m(sub text, name text, role text)
      WHERE role <> 'guest'
      ORDER BY sub
    ), person AS (
      INSERT INTO people (lms_id, sub, name) SELECT ${course.lmsId}::uuid, sub, name FROM member
      ON CONFLICT (lms_id, sub) DO UPDATE SET name = coalesce(excluded.name, people.name)
      RETURNING id, sub
    ), listed AS (
      INSERT INTO enrolments (course_id, person_id, role)
      SELECT ${course.id}::uuid, id, role::"Role" FROM person JOIN member USING (sub)
      ON CONFLICT (course_id, person_id) DO UPDATE SET
        active = true,
        role = CASE WHEN enrolments.launched_at IS NULL THEN excluded.role ELSE enrolments.role END
      RETURNING id
    )
    UPDATE enrolments SET active = false
    WHERE course_id = ${course.id}::uuid AND role = 'pupil' AND id NOT IN (TABLE listed)
      AND (launched_at IS NULL OR launched_at < ${readAt})`;
}

/** Takes the whole roster as it stood at `readAt`. A launch says more, so its role stays. */
export function saveRoster(course: Course, members: Member[], readAt: Date): Promise<void> {
  return inTransaction(async (database) => {
    // The course comes first in the lock order, and may have been erased while its roster was read.
    const { count } = await database.course.updateMany({
      where: { id: course.id },
      data: { rosterReadAt: readAt },
    });
    if (count === 1) await database.$executeRaw(enrolSql(course, members, readAt));
  });
}
