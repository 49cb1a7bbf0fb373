import type { Admin } from '../admin/author';
import { type Page, readPage } from '../admin/paging';
import { prisma } from '../database/client';
import { Prisma } from '../generated/client';
import type { Role } from '../people/actor';

export interface Search {
  text: string;
  page: number;
}

export interface FoundPerson {
  id: string;
  name: string | null;
  sub: string;
  lms: string;
  /** The one that opens most, or null for a set's owner who is in no course any more. */
  role: Role | null;
  courses: (string | null)[];
}

export interface FoundCourse {
  id: string;
  title: string | null;
  contextId: string;
  lms: string;
  pupils: number;
  activities: number;
}

const withoutAccents = (text: Prisma.Sql): Prisma.Sql =>
  Prisma.sql`lower(regexp_replace(normalize(${text}, NFD), '[\\u0300-\\u036f]', '', 'g'))`;

/** The name holds every word, in any order, or the LMS's id is the whole text. */
function matches(nameColumn: string, idColumn: string, text: string): Prisma.Sql {
  if (text === '') return Prisma.sql`TRUE`;
  const name = withoutAccents(Prisma.raw(nameColumn));
  const holdsWords = text
    .split(/\s+/)
    .map((word) => Prisma.sql`strpos(${name}, ${withoutAccents(Prisma.sql`${word}::text`)}) > 0`);
  return Prisma.sql`${Prisma.raw(idColumn)} = ${text} OR (${Prisma.join(holdsWords, ' AND ')})`;
}

export function findPeople(_admin: Admin, { text, page }: Search): Promise<Page<FoundPerson>> {
  return readPage(
    page,
    ({ skip, take }) => prisma().$queryRaw`
      SELECT found.id, found.name, sub, lmses.name AS lms,
        (SELECT min(role)::text FROM enrolments WHERE person_id = found.id) AS role,
        to_json(ARRAY(
          SELECT title FROM enrolments JOIN courses ON courses.id = course_id
          WHERE person_id = found.id ORDER BY title
        )) AS courses
      FROM (
        SELECT * FROM people WHERE ${matches('name', 'sub', text)}
        ORDER BY name, id LIMIT ${take} OFFSET ${skip}
      ) AS found JOIN lmses ON lmses.id = lms_id
      ORDER BY found.name, found.id`,
  );
}

export function findCourses(_admin: Admin, { text, page }: Search): Promise<Page<FoundCourse>> {
  return readPage(
    page,
    ({ skip, take }) => prisma().$queryRaw`
      SELECT found.id, title, context_id AS "contextId", lmses.name AS lms,
        (SELECT count(*)::int FROM enrolments WHERE course_id = found.id AND role = 'pupil') AS pupils,
        (SELECT count(*)::int FROM activities WHERE course_id = found.id AND NOT trial) AS activities
      FROM (
        SELECT * FROM courses WHERE ${matches('title', 'context_id', text)}
        ORDER BY title, id LIMIT ${take} OFFSET ${skip}
      ) AS found JOIN lmses ON lmses.id = lms_id
      ORDER BY title, found.id`,
  );
}
