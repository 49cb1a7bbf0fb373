import { prisma } from '../database/client';
import type { Actor, Role } from '../people/actor';
import type { StoredEnrolment } from './arrivals';
import { changeContext } from './contexts';
import { type Grouping, saveGroupings } from './groups';

/** Writes nothing if the launch says what is stored already, as nearly every launch does. */
export async function updateGrouping(
  { courseId, enrolmentId, role }: Actor,
  stored: StoredEnrolment,
  grouping: Grouping,
): Promise<void> {
  const { groups, limited = stored.limited } = grouping;
  const hasSameGroups =
    groups.length === stored.lmsGroupIds.length &&
    groups.every(({ id }) => stored.lmsGroupIds.includes(id));
  if (hasSameGroups && (role !== 'teacher' || limited === stored.limited)) return;
  await changeContext(courseId, async (database) => {
    // The course may have been erased since the launch began.
    if ((await database.enrolment.count({ where: { id: enrolmentId } })) === 0) return;
    await saveGroupings(database, courseId, [{ enrolmentId, ...grouping }]);
  });
}

/** For a teacher whose launch proves what the roster would say. */
export async function recordEditor({ enrolmentId: id }: Actor): Promise<void> {
  await prisma().enrolment.updateMany({ where: { id }, data: { rosterRole: 'teacher' } });
}

export async function readRole({ enrolmentId: id, role }: Actor): Promise<Role> {
  const enrolment = await prisma().enrolment.findUnique({ where: { id }, select: { role: true } });
  return enrolment?.role ?? role;
}
