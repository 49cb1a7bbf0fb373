import { notFound } from '@/lib/base/refusal';
import { prisma } from '../database/client';
import { type Sql, sql } from '../database/sql';
import type { Prisma } from '../generated/client';
import { type Actor, requireId, requireTeaching } from '../people/actor';

export interface Pupil {
  /** The enrolment's id. */
  id: string;
  /** Null where the LMS shares no names. */
  name: string | null;
}

/** Some pupils in one activity. Whoever makes one has checked the teacher's access to them. */
export interface Group {
  activityId: string;
  enrolmentIds: string[];
}

/** Picks the group's rows from any table that has both columns. */
export function ofGroup({ activityId, enrolmentIds }: Group): Sql {
  return sql`activity_id = ${activityId} AND enrolment_id = ANY (${enrolmentIds}::uuid[])`;
}

/** The pupils who appear in reports: no teachers, guests or leavers. */
export function classOf(courseId: string): Prisma.EnrolmentWhereInput {
  return { courseId, role: 'pupil', active: true };
}

const ROSTER_WAIT_MS = 60_000;

const collator = new Intl.Collator('en', { numeric: true });

/** The database's own order depends on how it was set up, and may put Émile after Zoe. */
export function byName(first: Pupil, second: Pupil): number {
  return collator.compare(first.name ?? first.id, second.name ?? second.id);
}

export async function listPupils(actor: Actor): Promise<(Pupil & { sub: string })[]> {
  await requireTeaching(actor);
  const enrolments = await prisma().enrolment.findMany({
    where: classOf(actor.courseId),
    select: { id: true, person: { select: { name: true, identity: true } } },
  });
  return enrolments
    .map(({ id, person: { name, identity } }) => ({ id, name, sub: identity?.sub ?? '' }))
    .sort(byName);
}

/** Finds a pupil who has left too, since their work is kept. */
export async function getPupil(actor: Actor, enrolmentId: string): Promise<Pupil> {
  await requireTeaching(actor);
  const enrolment = await prisma().enrolment.findUnique({
    where: { id: requireId(enrolmentId, 'pupil'), courseId: actor.courseId, role: 'pupil' },
    select: { id: true, person: { select: { name: true } } },
  });
  if (!enrolment) throw notFound('pupil');
  return { id: enrolment.id, name: enrolment.person.name };
}

/** Whether the roster that this teacher's launch has just asked for is still on its way. */
export async function isRosterOnItsWay({ enrolmentId }: Actor): Promise<boolean> {
  const enrolment = await prisma().enrolment.findUnique({
    where: { id: enrolmentId, course: { context: { rosterUrl: { not: null } } } },
    select: { launchedAt: true, course: { select: { context: true } } },
  });
  const launchedAt = Number(enrolment?.launchedAt ?? 0);
  const readAt = Number(enrolment?.course.context?.rosterReadAt ?? 0);
  return readAt < launchedAt && Date.now() - launchedAt < ROSTER_WAIT_MS;
}
