import { type Database, prisma } from '../database/client';
import { sql } from '../database/sql';

interface LmsGroup {
  id: string;
  isSection: boolean;
  name?: string;
}

/** What an LMS says of one person's groups in a course. */
export interface Grouping {
  groups: LmsGroup[];
  /** Whether they are limited to those groups, where the LMS says. */
  limited?: boolean;
}

export interface Grouped extends Grouping {
  enrolmentId: string;
}

async function saveGroups(database: Database, courseId: string, seen: LmsGroup[]): Promise<void> {
  const stored = await database.lmsGroup.findMany({ where: { courseId } });
  const namedLast = [...seen.filter(({ name }) => !name), ...seen.filter(({ name }) => name)];
  for (const { id, isSection, name } of new Map(namedLast.map((one) => [one.id, one])).values()) {
    const known = stored.find(({ lmsGroupId }) => lmsGroupId === id);
    if (!known) {
      const create = { courseId, lmsGroupId: id, isSection, lmsName: name };
      await database.group.create({ data: { courseId, name, lmsGroup: { create } } });
    } else if (name && name !== known.lmsName) {
      const data = { name, lmsGroup: { update: { lmsName: name } } };
      await database.group.update({ where: { id: known.groupId }, data });
    }
  }
}

/** Replaces these people's groups. The caller holds the context's lock. */
export async function saveGroupings(
  database: Database,
  courseId: string,
  people: Grouped[],
): Promise<void> {
  if (people.length === 0) return;
  const seen = people.flatMap(({ groups }) => groups);
  await saveGroups(database, courseId, seen);
  const rows = people.map(({ enrolmentId, groups, limited }) => ({
    id: enrolmentId,
    ids: groups.map(({ id }) => id),
    limited,
  }));
  await database.$executeRaw(sql`
    WITH told AS (
      SELECT told.* FROM json_to_recordset(${JSON.stringify(rows)}::json)
        AS told (id uuid, ids text[], limited boolean)
      JOIN enrolments USING (id)
    ), wanted AS (
      SELECT told.id AS enrolment_id, group_id FROM told
      JOIN lms_groups ON course_id = ${courseId}::uuid AND lms_group_id = ANY (ids)
    ), joined AS (
      INSERT INTO group_members (enrolment_id, group_id) TABLE wanted ON CONFLICT DO NOTHING
    ), departed AS (
      DELETE FROM group_members WHERE enrolment_id IN (SELECT id FROM told) AND NOT EXISTS (
        SELECT FROM wanted
        WHERE (enrolment_id, group_id) = (group_members.enrolment_id, group_members.group_id)
      )
    )
    UPDATE enrolments SET limited = told.limited FROM told
    WHERE enrolments.id = told.id AND role = 'teacher' AND told.limited IS NOT NULL
      AND enrolments.limited IS DISTINCT FROM told.limited`);
}

export async function hasSections(courseId: string): Promise<boolean> {
  return (await prisma().lmsGroup.count({ where: { courseId, isSection: true }, take: 1 })) > 0;
}
