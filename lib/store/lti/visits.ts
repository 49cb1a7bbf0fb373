import { addHours } from 'date-fns';
import type { Actor } from '../actor';
import { prisma } from '../database';
import type { Enrolment, Visit } from '../generated/client';
import { launchEnded } from '../refusal';

export const VISIT_HOURS = 8;

export async function openVisit(browser: string, { enrolmentId }: Actor): Promise<string> {
  const expiresAt = addHours(new Date(), VISIT_HOURS);
  const { id } = await prisma().visit.create({ data: { browser, enrolmentId, expiresAt } });
  return id;
}

/** Whoever launches on a browser ends its teachers' visits, unless they are that teacher. */
export async function endOthersVisits(browser: string, newcomer: Actor): Promise<void> {
  const others = { enrolment: { personId: { not: newcomer.personId } } };
  await prisma().visit.deleteMany({
    where: { browser, ...(newcomer.role === 'teacher' && others) },
  });
}

/** The person as a teacher of each course that they have launched from on this browser. */
export function findVisitingTeachers(session: {
  browser: string;
  personId: string;
}): Promise<Actor[]> {
  return prisma().$queryRaw`
    SELECT DISTINCT ON (e.id) e.id AS "enrolmentId", e.person_id AS "personId",
      e.course_id AS "courseId", e.role::text, v.id AS "visitId"
    FROM visits v
    JOIN enrolments e ON e.id = v.enrolment_id
    JOIN courses c ON c.id = e.course_id
    JOIN lmses l ON l.id = c.lms_id
    WHERE v.browser = ${session.browser} AND e.person_id = ${session.personId}::uuid
      AND v.expires_at > now() AND e.role = 'teacher' AND l.enabled
    ORDER BY e.id, v.expires_at DESC`;
}

export async function endVisits(browser: string): Promise<void> {
  await prisma().visit.deleteMany({ where: { browser } });
}

export function findVisit(id: string): Promise<(Visit & { enrolment: Enrolment }) | null> {
  return prisma().visit.findUnique({
    where: { id, expiresAt: { gt: new Date() } },
    include: { enrolment: true },
  });
}

/** Stops a teacher's token, which stays in the browser's history, once their visit has ended. */
export async function requireOpenVisit({ visitId }: Actor): Promise<void> {
  if (visitId === undefined) return;
  const open = await prisma().visit.count({
    where: {
      id: visitId,
      expiresAt: { gt: new Date() },
      enrolment: { role: 'teacher', course: { lms: { enabled: true } } },
    },
  });
  if (open === 0) throw launchEnded();
}
