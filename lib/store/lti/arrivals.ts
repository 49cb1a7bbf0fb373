import { z } from 'zod';
import { prepared, queryRow, sql } from '../database/sql';
import { retryLockConflicts } from '../database/transaction';
import { Role } from '../generated/client';
import type { Actor } from '../people/actor';
import { savePeopleSql } from './identities';
import type { Member } from './roster';

interface Arrival extends Member {
  lmsId: string;
  deploymentId: string;
  contextId: string;
  courseTitle?: string;
  rosterUrl?: string;
  lineItemsUrl?: string;
}

const actorRow = z.object({
  enrolmentId: z.string(),
  personId: z.string(),
  courseId: z.string(),
  role: z.enum(Role),
});

/** Stores the course, person and enrolment of a verified launch. */
export function recordArrival(arrival: Arrival): Promise<Actor> {
  const { lmsId, deploymentId, contextId, sub, name = null, role } = arrival;
  const { courseTitle = null, rosterUrl = null, lineItemsUrl = null } = arrival;
  const key = sql`${lmsId}::uuid, ${deploymentId}, ${contextId}`;
  // A whole class launches at once, so the course's rows are written only when they have changed.
  const record = sql`
    WITH unchanged_course AS (
      SELECT id FROM contexts JOIN courses ON id = course_id
      WHERE (lms_id, deployment_id, context_id) = (${key})
        AND (title, roster_url, line_items_url) IS NOT DISTINCT FROM (
          coalesce(${courseTitle}, title), coalesce(${rosterUrl}, roster_url),
          coalesce(${lineItemsUrl}, line_items_url)
        )
    ), context AS (
      INSERT INTO contexts (course_id, lms_id, deployment_id, context_id, roster_url, line_items_url)
      SELECT gen_random_uuid(), ${key}, ${rosterUrl}, ${lineItemsUrl}
      WHERE NOT EXISTS (TABLE unchanged_course)
      ON CONFLICT (lms_id, deployment_id, context_id) DO UPDATE SET
        roster_url = coalesce(excluded.roster_url, contexts.roster_url),
        line_items_url = coalesce(excluded.line_items_url, contexts.line_items_url)
      RETURNING course_id
    ), written_course AS (
      INSERT INTO courses (id, title) SELECT course_id, ${courseTitle} FROM context
      ON CONFLICT (id) DO UPDATE SET title = coalesce(excluded.title, courses.title)
      RETURNING id
    ), member AS (
      SELECT id AS course_id, ${sub}::text AS sub, ${name}::text AS name
      FROM (TABLE unchanged_course UNION ALL TABLE written_course) course
    ), ${savePeopleSql(lmsId)}
    INSERT INTO enrolments (course_id, person_id, role, launched_at)
    SELECT course_id, person.id, ${role}::"Role", now() FROM member, person
    ON CONFLICT (course_id, person_id) DO UPDATE SET
      role = excluded.role, active = true, launched_at = now()
    RETURNING id AS "enrolmentId", person_id AS "personId", course_id AS "courseId", role::text`;
  return retryLockConflicts(() => queryRow(actorRow, prepared('arrive', record)));
}
