import { z } from 'zod';
import { notFound, Refusal } from '@/lib/base/refusal';
import { prisma } from '../database/client';
import { OPEN_COURSE } from '../lti/contexts';

export type Role = 'teacher' | 'pupil' | 'guest';

/** Someone acting in one course, as a launch proved. */
export interface Actor {
  personId: string;
  enrolmentId: string;
  courseId: string;
  role: Role;
  /** A teacher's session on one browser, which a pupil's launch there ends. */
  sessionId?: string;
}

/** The enrolments that may act as a teacher. */
export const TEACHING = { role: 'teacher', course: OPEN_COURSE } as const;

/** Asks the database too, so that a changed role or a disabled LMS takes effect at once. */
export async function requireTeaching({ role, enrolmentId, courseId }: Actor): Promise<void> {
  const where = { id: enrolmentId, courseId, ...TEACHING };
  const teaches = role === 'teacher' && (await prisma().enrolment.count({ where })) === 1;
  if (!teaches) throw new Refusal(403, 'teachers-only', 'Only this course’s teachers can do that.');
}

export const isId = (text: string): boolean => z.guid().safeParse(text).success;

/** An id from an address that is no UUID names nothing, and Postgres would call it an error. */
export function requireId(id: string, what: string): string {
  if (!isId(id)) throw notFound(what);
  return id;
}
