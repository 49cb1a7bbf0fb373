import { notFound } from '@/lib/base/refusal';
import { prisma } from '../database/client';
import type { Prisma } from '../generated/client';
import { type Actor, requireId, requireTeaching } from './actor';

// Every query that shows or changes pupils for a teacher finds them through this file.

/** The pupils whom a teacher may see, leavers included. */
export async function permittedPupils(actor: Actor): Promise<Prisma.EnrolmentWhereInput> {
  const { groupIds } = await requireTeaching(actor);
  const inOwnGroups = groupIds && { groups: { some: { groupId: { in: groupIds } } } };
  return { courseId: actor.courseId, role: 'pupil', ...inOwnGroups };
}

/** The groups that a teacher may narrow a report to. */
export async function permittedGroups(actor: Actor): Promise<Prisma.GroupWhereInput> {
  const { groupIds } = await requireTeaching(actor);
  return { courseId: actor.courseId, ...(groupIds && { id: { in: groupIds } }) };
}

/** The permitted pupils, narrowed to the group that the teacher has chosen, if any. */
export async function pupilsInView(actor: Actor): Promise<Prisma.EnrolmentWhereInput> {
  const { groupId } = actor;
  if (groupId === undefined) return permittedPupils(actor);
  const where = { id: requireId(groupId, 'group'), AND: await permittedGroups(actor) };
  if ((await prisma().group.count({ where })) === 0) throw notFound('group');
  return { courseId: actor.courseId, role: 'pupil', groups: { some: { groupId } } };
}
