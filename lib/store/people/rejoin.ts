import { sql } from '../database/sql';

/** For an update of `enrolments`. Nothing is due from a pupil for the time that they were away. */
export const REJOIN = sql`active = true,
  joined_at = CASE WHEN enrolments.active THEN enrolments.joined_at ELSE now() END`;
