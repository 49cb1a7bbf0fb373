import { STATUS_CODES } from 'node:http';
import { cookies } from 'next/headers';
import { forbidden, unauthorized } from 'next/navigation';
import { cache } from 'react';
import { teacherOfCourse } from '@/lib/auth/access';
import { findFrameCookie } from '@/lib/auth/frame-cookies';
import { readTeacherCookie, TEACHER_COOKIE } from '@/lib/auth/teacher-cookie';
import type { Actor } from '@/lib/store/people/actor';

export const teacherCookie = cache(async () => {
  const jar = await cookies();
  return readTeacherCookie(findFrameCookie((name) => jar.get(name)?.value, TEACHER_COOKIE));
});

/** For every page under /teach. Answers 401 or 403 unless it returns. */
export const requireTeacher = cache(async (courseId: string): Promise<Actor> => {
  const found = await teacherOfCourse(await teacherCookie(), courseId);
  if (found === 401) unauthorized();
  return found === 403 ? forbidden() : found;
});

/** For downloads, where Next's own refusal is blank. This one moves on to a page that explains. */
export async function teacherOrRefusal(courseId: string): Promise<Actor | Response> {
  const found = await teacherOfCourse(await teacherCookie(), courseId);
  if (typeof found === 'object') return found;
  const refresh = `0; url=/teach/${encodeURIComponent(courseId)}/downloads`;
  // Chromium puts an error page of its own in place of an empty body.
  return new Response(`${STATUS_CODES[found]}\n`, { status: found, headers: { refresh } });
}
