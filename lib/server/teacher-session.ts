import { cookies } from 'next/headers';
import { forbidden, unauthorized } from 'next/navigation';
import { cache } from 'react';
import type { Actor } from '@/lib/store/actor';
import { findVisitingTeachers } from '@/lib/store/lti/visits';
import { readSession, SESSION_COOKIE, type TeacherSession } from './lti/session';

export const teacherSession = cache(async (): Promise<TeacherSession | null> =>
  readSession((await cookies()).get(SESSION_COOKIE)?.value),
);

/** For every page and download under /teach. Answers 401 or 403 unless it returns. */
export const requireTeacher = cache(async (courseId: string): Promise<Actor> => {
  const session = await teacherSession();
  const teaching = session ? await findVisitingTeachers(session) : [];
  if (teaching.length === 0) unauthorized();
  return teaching.find((actor) => actor.courseId === courseId) ?? forbidden();
});
