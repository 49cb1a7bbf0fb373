import { type Sql, sql } from '../database/sql';

/**
 * Two steps of a WITH, which find or make the `identity` and `person` of each `sub` and `name` in a
 * step called `member`. The identity goes first, since its key is what says that a person is new.
 */
export const savePeopleSql = (lmsId: string): Sql => sql`
  identity AS (
    INSERT INTO identities (person_id, lms_id, sub)
    SELECT gen_random_uuid(), ${lmsId}::uuid, sub FROM member
    ON CONFLICT (lms_id, sub) DO UPDATE SET sub = excluded.sub
    RETURNING person_id, sub
  ), person AS (
    INSERT INTO people (id, name) SELECT person_id, name FROM identity JOIN member USING (sub)
    ON CONFLICT (id) DO UPDATE SET name = coalesce(excluded.name, people.name)
    RETURNING id
  )`;
