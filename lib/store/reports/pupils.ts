import { notFound } from '@/lib/base/refusal';
import { pool, prisma } from '../database/client';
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

/** The pupils who appear in reports, for the course in `$1`: no teachers, guests or leavers. */
export const CLASS_SQL = `
  SELECT enrolment.id, person.name, person.sub
  FROM enrolments enrolment JOIN people person ON person.id = enrolment.person_id
  WHERE enrolment.course_id = $1 AND enrolment.role = 'pupil' AND enrolment.active`;

const collator = new Intl.Collator('en', { numeric: true });

/** The database's own order depends on how it was set up, and may put Émile after Zoe. */
export function byName(first: Pupil, second: Pupil): number {
  return collator.compare(first.name ?? first.id, second.name ?? second.id);
}

export async function listPupils(actor: Actor): Promise<(Pupil & { sub: string })[]> {
  await requireTeaching(actor);
  const { rows } = await pool().query<Pupil & { sub: string }>(CLASS_SQL, [actor.courseId]);
  return rows.sort(byName);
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
  const { rowCount } = await pool().query(
    `SELECT FROM enrolments JOIN courses ON courses.id = course_id
     WHERE enrolments.id = $1 AND roster_url IS NOT NULL AND launched_at > now() - interval '1 minute'
       AND (roster_read_at IS NULL OR roster_read_at < launched_at)`,
    [enrolmentId],
  );
  return rowCount === 1;
}
