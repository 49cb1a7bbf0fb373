import { addHours, isPast } from 'date-fns';
import { launchEnded } from '@/lib/base/refusal';
import { prisma } from '../database/client';
import type { Visit } from '../generated/client';
import type { Actor } from '../people/actor';

export type { Visit };

/** A teacher's one lifetime, from their latest launch: for pages, downloads and changes alike. */
const VISIT_HOURS = 8;

/** How long a page that was left open can be brought back to life by its teacher's next launch. */
export const RENEWABLE_HOURS = 24;

/** Renews the teacher's visit on this browser if there is one, even one whose time has run out. */
export async function openVisit(browser: string, { enrolmentId }: Actor): Promise<string> {
  const where = { browser, enrolmentId };
  const data = { expiresAt: addHours(new Date(), VISIT_HOURS) };
  const [renewed] = await prisma().visit.updateManyAndReturn({ where, data });
  return (renewed ?? (await prisma().visit.create({ data: { ...where, ...data } }))).id;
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

/** Null once it has been ended. One whose time has run out is still found, as it can be renewed. */
export function findVisit(id: string): Promise<Visit | null> {
  return prisma().visit.findUnique({
    where: { id, enrolment: { role: 'teacher', course: { lms: { enabled: true } } } },
  });
}

/** A teacher's token works only during their visit. */
export async function requireOpenVisit({ visitId }: Actor): Promise<void> {
  if (visitId === undefined) return;
  const visit = await findVisit(visitId);
  if (!visit || isPast(visit.expiresAt)) throw launchEnded();
}
