import { z } from 'zod';
import { Refusal } from '@/lib/base/refusal';
import { counted } from '../admin/audit';
import type { Admin } from '../admin/author';
import { type Database, prisma } from '../database/client';

/** Whose records are exported or erased. */
export const subjectSchema = z.object({ kind: z.enum(['person', 'course', 'lms']), id: z.guid() });
export type Subject = z.infer<typeof subjectSchema>;

type Holdings = Record<'people' | 'courses' | 'rounds' | 'sets', number>;

/** How much is stored under the subject. Question sets belong to people, not to courses. */
export async function holdingsOf(
  _admin: Admin,
  subject: Subject,
  database: Database = prisma(),
): Promise<Holdings> {
  const { kind, id } = subject;
  const inLms = { context: { lmsId: id } };
  const byKind = { person: { personId: id }, course: { courseId: id }, lms: { course: inLms } };
  const enrolment = byKind[kind];
  const enrolled = { enrolments: { some: enrolment } };
  const people = { person: { id }, course: enrolled, lms: { identity: { lmsId: id } } }[kind];
  const courses = { person: enrolled, course: { id }, lms: inLms }[kind];
  return {
    people: await database.person.count({ where: people }),
    courses: await database.course.count({ where: courses }),
    rounds: await database.round.count({ where: { enrolment } }),
    sets: kind === 'course' ? 0 : await database.questionSet.count({ where: { owner: people } }),
  };
}

export function describeHoldings({ people, courses, rounds, sets }: Holdings): string {
  return [
    counted(people, 'person', 'people'),
    counted(courses, 'course'),
    counted(rounds, 'round'),
    ...(sets > 0 ? [counted(sets, 'question set')] : []),
  ].join(', ');
}

/** What the audit log may say of the subject. Refuses one that doesn't exist. */
export async function describeSubject(
  admin: Admin,
  subject: Subject,
  database: Database = prisma(),
): Promise<string> {
  const { kind, id } = subject;
  const where = {
    person: { identities: { some: { personId: id } } },
    course: { contexts: { some: { courseId: id } } },
    lms: { id },
  }[kind];
  const lms = await database.lms.findFirst({ where, select: { name: true } });
  const holdings = await holdingsOf(admin, subject, database);
  if (!lms && holdings.people + holdings.courses === 0) {
    throw new Refusal(404, 'not-found', 'Nothing is stored under that id any more.');
  }
  const what = kind === 'lms' ? 'the LMS' : `a ${kind} of`;
  return `${what} ${lms?.name ?? 'no LMS'} (${describeHoldings(holdings)})`;
}
