import { z } from 'zod';
import { type Database, prisma } from '../database/client';
import { queryRows, raw, type Sql, sql } from '../database/sql';
import { inTransaction } from '../database/transaction';
import type { Context } from '../generated/client';
import { shareSql } from '../jobs/shares';
import type { Role } from '../people/actor';
import { REJOIN } from '../people/rejoin';
import { queueRegrade } from '../results/regrading';
import { type Grouping, saveGroupings } from './groups';
import { savePeopleSql } from './identities';

export const REFRESH_ROSTER = 'refresh-roster';
const ROSTER_TRIES = 8;

export interface Member {
  sub: string;
  name?: string;
  role: Role;
  grouping?: Grouping;
}

export interface RosterJob {
  courseId: string;
  /** The activity whose report a teacher has just opened. */
  activityId?: string;
}

export async function queueRosterRefresh(courseId: string, activityId?: string): Promise<void> {
  await prisma().$executeRaw`
    SELECT graphile_worker.add_job(
      ${REFRESH_ROSTER}::text, ${JSON.stringify({ courseId, activityId })}::json,
      job_key => 'roster:' || course_id, max_attempts => ${ROSTER_TRIES}::int,
      flags => ARRAY[${raw(shareSql('rosters', 'lms_id'))}]
    ) FROM contexts WHERE course_id = ${courseId}::uuid`;
}

function enrolSql({ courseId, lmsId }: Context, members: Member[], readAt: Date): Sql {
  const rows = members.map(({ sub, name, role }) => ({ sub, name, role }));
  return sql`
    WITH member AS (
      SELECT DISTINCT ON (sub) *
      FROM json_to_recordset(${JSON.stringify(rows)}::json) AS m(sub text, name text, role text)
      WHERE role <> 'guest'
      ORDER BY sub
    ), ${savePeopleSql(lmsId)}, listed AS (
      INSERT INTO enrolments (course_id, person_id, role, roster_role)
      SELECT ${courseId}::uuid, id, role::"Role", role::"Role"
      FROM person JOIN identity ON person_id = id JOIN member USING (sub)
      ON CONFLICT (course_id, person_id) DO UPDATE SET
        ${REJOIN}, roster_role = excluded.role,
        role = CASE WHEN enrolments.launched_at IS NULL THEN excluded.role ELSE enrolments.role END
      RETURNING *
    ), gone AS (
      UPDATE enrolments SET active = false
      WHERE course_id = ${courseId}::uuid AND role = 'pupil' AND id NOT IN (SELECT id FROM listed)
        AND (launched_at IS NULL OR launched_at < ${readAt})
    )
    SELECT id, sub, role::text, roster_role::text AS "rosterRole",
      coalesce(launched_at > ${readAt}, false) AS "hasLaunchedSince"
    FROM listed JOIN identity USING (person_id)`;
}

const listedRow = z.object({
  id: z.string(),
  sub: z.string(),
  role: z.string(),
  rosterRole: z.string(),
  hasLaunchedSince: z.boolean(),
});
type Listed = z.infer<typeof listedRow>;

/**
 * A launch says more than a roster, but for a teacher who has switched role. A "pupil" whom the roster
 * calls a teacher is one, and a guest whom it calls a pupil was only suspected of being one.
 */
async function settleRoles(database: Database, courseId: string, listed: Listed[]): Promise<void> {
  for (const { id, role, rosterRole, hasLaunchedSince } of listed) {
    const isTeacher = role === 'pupil' && rosterRole === 'teacher' && !hasLaunchedSince;
    const isPupil = role === 'guest' && rosterRole === 'pupil';
    if (!isTeacher && !isPupil) continue;
    await database.enrolment.update({ where: { id }, data: { role: isPupil ? 'pupil' : 'guest' } });
    if (isPupil) await queueRegrade({ courseId, enrolmentId: id }, database);
  }
}

/** Takes the whole roster as it stood at `readAt`. */
export function saveRoster(context: Context, members: Member[], readAt: Date): Promise<void> {
  const { courseId } = context;
  const groupings = new Map(members.map(({ sub, grouping }) => [sub, grouping]));
  return inTransaction(async (database) => {
    // The context comes first in the lock order, and may have been erased while its roster was read.
    const { count } = await database.context.updateMany({
      where: { courseId },
      data: { rosterReadAt: readAt },
    });
    if (count === 0) return;
    const listed = await queryRows(listedRow, enrolSql(context, members, readAt), database);
    const grouped = listed.flatMap(({ id: enrolmentId, sub }) => {
      const grouping = groupings.get(sub);
      return grouping ? { enrolmentId, ...grouping } : [];
    });
    await saveGroupings(database, courseId, grouped);
    await settleRoles(database, courseId, listed);
  });
}
