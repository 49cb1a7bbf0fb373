import { prisma } from '../database/client';
import { raw, type Sql, sql } from '../database/sql';
import { inTransaction } from '../database/transaction';
import type { Context } from '../generated/client';
import { shareSql } from '../jobs/shares';
import type { Role } from '../people/actor';
import { savePeopleSql } from './identities';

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
      ${REFRESH_ROSTER}::text, json_build_object('courseId', course_id),
      job_key => 'roster:' || course_id, max_attempts => ${ROSTER_TRIES}::int,
      flags => ARRAY[${raw(shareSql('rosters', 'lms_id'))}]
    ) FROM contexts WHERE course_id = ${courseId}::uuid`;
}

function enrolSql({ courseId, lmsId }: Context, members: Member[], readAt: Date): Sql {
  return sql`
    WITH member AS (
      SELECT DISTINCT ON (sub) *
      FROM json_to_recordset(${JSON.stringify(members)}::json) AS m(sub text, name text, role text)
      WHERE role <> 'guest'
      ORDER BY sub
    ), ${savePeopleSql(lmsId)}, listed AS (
      INSERT INTO enrolments (course_id, person_id, role)
      SELECT ${courseId}::uuid, id, role::"Role"
      FROM person JOIN identity ON person_id = id JOIN member USING (sub)
      ON CONFLICT (course_id, person_id) DO UPDATE SET
        active = true,
        role = CASE WHEN enrolments.launched_at IS NULL THEN excluded.role ELSE enrolments.role END
      RETURNING id
    )
    UPDATE enrolments SET active = false
    WHERE course_id = ${courseId}::uuid AND role = 'pupil' AND id NOT IN (TABLE listed)
      AND (launched_at IS NULL OR launched_at < ${readAt})`;
}

/** Takes the whole roster as it stood at `readAt`. A launch says more, so its role stays. */
export function saveRoster(context: Context, members: Member[], readAt: Date): Promise<void> {
  return inTransaction(async (database) => {
    // The context comes first in the lock order, and may have been erased while its roster was read.
    const { count } = await database.context.updateMany({
      where: { courseId: context.courseId },
      data: { rosterReadAt: readAt },
    });
    if (count === 1) await database.$executeRaw(enrolSql(context, members, readAt));
  });
}
