import { pool } from '../database/client';
import { retryLockConflicts } from '../database/transaction';
import type { Actor, Role } from '../people/actor';

export interface Arrival {
  lmsId: string;
  deploymentId: string;
  contextId: string;
  courseTitle?: string;
  rosterUrl?: string;
  lineItemsUrl?: string;
  sub: string;
  name?: string;
  role: Role;
}

// A whole class launches at once, so the course's row is written only when it has changed.
const RECORD_ARRIVAL = `
  WITH unchanged_course AS (
    SELECT id FROM courses
    WHERE (lms_id, deployment_id, context_id) = ($1, $2, $3)
      AND (title, roster_url, line_items_url) IS NOT DISTINCT FROM
          (coalesce($4, title), coalesce($5, roster_url), coalesce($6, line_items_url))
  ), written_course AS (
    INSERT INTO courses (lms_id, deployment_id, context_id, title, roster_url, line_items_url)
    SELECT $1, $2, $3, $4, $5, $6 WHERE NOT EXISTS (SELECT FROM unchanged_course)
    ON CONFLICT (lms_id, deployment_id, context_id) DO UPDATE SET
      title = coalesce($4, courses.title),
      roster_url = coalesce($5, courses.roster_url),
      line_items_url = coalesce($6, courses.line_items_url)
    RETURNING id
  ), person AS (
    INSERT INTO people (lms_id, sub, name) VALUES ($1, $7, $8)
    ON CONFLICT (lms_id, sub) DO UPDATE SET name = coalesce($8, people.name)
    RETURNING id
  )
  INSERT INTO enrolments (course_id, person_id, role, launched_at)
  SELECT course.id, person.id, $9, now()
  FROM (TABLE unchanged_course UNION ALL TABLE written_course) course, person
  ON CONFLICT (course_id, person_id) DO UPDATE SET role = $9, active = true, launched_at = now()
  RETURNING id AS "enrolmentId", person_id AS "personId", course_id AS "courseId", role`;

/** Stores the person, course and enrolment of a verified launch. */
export async function recordArrival(arrival: Arrival): Promise<Actor> {
  const { lmsId, deploymentId, contextId, courseTitle, rosterUrl, lineItemsUrl } = arrival;
  const course = [lmsId, deploymentId, contextId, courseTitle, rosterUrl, lineItemsUrl];
  const values = [...course, arrival.sub, arrival.name, arrival.role];
  const { rows } = await retryLockConflicts(() =>
    pool().query<Actor>({ name: 'arrive', text: RECORD_ARRIVAL, values }),
  );
  return rows[0] as Actor;
}
