import { type Sql, sql } from '../database/sql';

/** The class's dates, as JSON: those that an LMS keeps, or else the plan's. */
export const classDatesSql = (activityId: Sql): Sql => sql`(
  SELECT coalesce(lms_dates, dates) FROM activities dated
  LEFT JOIN links placed ON placed.activity_id = dated.id WHERE dated.id = ${activityId})`;

/** The dates that hold for one person, as JSON: their own, or else the class's. */
export const datesSql = (activityId: Sql, enrolmentId: Sql): Sql => sql`coalesce(
  (SELECT dates FROM own_dates own
    WHERE own.activity_id = ${activityId} AND own.enrolment_id = ${enrolmentId}),
  ${classDatesSql(activityId)})`;
