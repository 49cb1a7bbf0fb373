import { STATUS_CODES } from 'node:http';
import { cookies } from 'next/headers';
import { forbidden, unauthorized } from 'next/navigation';
import { cache } from 'react';
import { readSession, SESSION_COOKIE, type TeacherSession } from '@/lib/auth/teacher-cookie';
import { findVisitingTeachers } from '@/lib/store/lti/visits';
import type { Actor } from '@/lib/store/people/actor';

export const teacherSession = cache(async (): Promise<TeacherSession | null> =>
  readSession((await cookies()).get(SESSION_COOKIE)?.value),
);

async function findTeacher(courseId: string): Promise<Actor | 401 | 403> {
  const session = await teacherSession();
  const teaching = session ? await findVisitingTeachers(session) : [];
  if (teaching.length === 0) return 401;
  return teaching.find((actor) => actor.courseId === courseId) ?? 403;
}

/** For every page under /teach. Answers 401 or 403 unless it returns. */
export const requireTeacher = cache(async (courseId: string): Promise<Actor> => {
  const found = await findTeacher(courseId);
  if (found === 401) unauthorized();
  return found === 403 ? forbidden() : found;
});

/** For downloads, where Next's own refusal is blank. This one moves on to a page that explains. */
export async function teacherOrRefusal(courseId: string): Promise<Actor | Response> {
  const found = await findTeacher(courseId);
  if (typeof found === 'object') return found;
  const refresh = `0; url=/teach/${encodeURIComponent(courseId)}/downloads`;
  // Chromium puts an error page of its own in place of an empty body.
  return new Response(`${STATUS_CODES[found]}\n`, { status: found, headers: { refresh } });
}
