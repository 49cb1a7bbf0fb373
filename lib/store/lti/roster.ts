import type { Role } from '../actor';
import { prisma } from '../database';
import type { Course } from '../generated/client';
import { addJob } from '../jobs';

export const REFRESH_ROSTER = 'refresh-roster';
const ROSTER_TRIES = 8;

export interface Member {
  sub: string;
  name?: string;
  role: Role;
}

export function queueRosterRefresh(courseId: string): Promise<void> {
  const options = { key: `roster:${courseId}`, maxAttempts: ROSTER_TRIES };
  return addJob(prisma(), REFRESH_ROSTER, { courseId }, options);
}

/** Takes the whole roster as it stood at `readAt`. A launch says more, so its role stays. */
export async function saveRoster(course: Course, members: Member[], readAt: Date): Promise<void> {
  await prisma().$executeRaw`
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
    ), gone AS (
      UPDATE enrolments SET active = false
      WHERE course_id = ${course.id}::uuid AND role = 'pupil' AND id NOT IN (TABLE listed)
        AND (launched_at IS NULL OR launched_at < ${readAt})
    )
    UPDATE courses SET roster_read_at = ${readAt} WHERE id = ${course.id}::uuid`;
}
