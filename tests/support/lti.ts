import { decodeJwt } from 'jose';
import { afterAll, afterEach, beforeAll } from 'vitest';
import type { Launch } from '@/lib/auth/launch-token';
import type { Link, Member, Mode } from '@/lib/practice-lms/model';
import type { Launched } from '@/lib/practice-lms/visitor';
import { startLms } from './lms';
import { startServer, type TestServer } from './server';

type RegisteredLms = Awaited<ReturnType<typeof startLms>>;
export type School = { server: TestServer } & Record<Mode, RegisteredLms>;

/** One server with a Moodle and a Canvas, for all the tests of a file. */
export function useSchool(): School {
  const school = {} as School;
  beforeAll(async () => {
    school.server = await startServer({ public: true });
    [school.moodle, school.canvas] = await Promise.all([
      startLms(school.server, { mode: 'moodle' }),
      startLms(school.server, { mode: 'canvas' }),
    ]);
  });
  afterEach(() => {
    for (const lms of [school.moodle, school.canvas]) {
      delete lms.interference.fault;
      lms.clockSkewMs = 0;
      lms.serviceUrl = lms.url;
    }
  });
  afterAll(async () => {
    await school.server.stop();
    await Promise.all([school.moodle.stop(), school.canvas.stop()]);
  });
  return school;
}

/** Where a launch led, with ids as `*`, or else the code on its 4xx page. */
export async function outcomeOf(response: Response): Promise<string> {
  const page = await response.text();
  if (response.status >= 400 && response.status < 500) return /<code>(.+)<\/code>/.exec(page)![1]!;
  const location = response.headers.get('location');
  return location ? pageOf(new URL(location, response.url)) : `status ${response.status}`;
}

export function pageOf({ pathname }: URL): string {
  return pathname.replace(/[0-9a-f-]{36}/g, '*');
}

export function actorOf({ token }: Launched): Launch {
  return decodeJwt<Launch>(token);
}

export interface StoredGrade {
  grade: number | null;
  sent_grade: number | null;
  refusal: string | null;
  delay: string | null;
  tries: number;
}

export async function storedGrade(
  server: TestServer,
  link: Link,
  pupil: Member,
): Promise<StoredGrade | undefined> {
  const [row] = await server.sql<StoredGrade>(
    `SELECT grade, sent_grade, refusal, delay, tries FROM results LEFT JOIN deliveries USING (activity_id, enrolment_id)
     JOIN enrolments e ON e.id = enrolment_id JOIN identities USING (person_id)
     WHERE activity_id = $1 AND sub = $2`,
    [link.custom.activity, pupil.id],
  );
  return row;
}

/** How many jobs that name this activity or course are waiting or running. */
export async function jobsFor(server: TestServer, id: string): Promise<number> {
  const jobs = await server.sql(
    `SELECT FROM graphile_worker._private_jobs WHERE strpos(payload::text, $1) > 0`,
    [id],
  );
  return jobs.length;
}
