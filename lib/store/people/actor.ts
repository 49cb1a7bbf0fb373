import { z } from 'zod';
import { notFound, Refusal } from '@/lib/base/refusal';
import { prepared, queryRows, sql } from '../database/sql';
import { COURSE_IS_OPEN, OPEN_COURSE } from '../lti/contexts';

export type Role = 'teacher' | 'pupil' | 'guest';

/** Someone acting in one course, as a launch proved. */
export interface Actor {
  personId: string;
  enrolmentId: string;
  courseId: string;
  role: Role;
  /** A teacher's session on one browser, which a pupil's launch there ends. */
  sessionId?: string;
  /** The group to which a teacher has narrowed this request. */
  groupId?: string;
}

/** The enrolments that may act as a teacher. */
export const TEACHING = { role: 'teacher', course: OPEN_COURSE } as const;

/** What a teacher may see and do in their course. */
export interface Rights {
  /** Whether they may change what the whole class shares: activities, question sets and settings. */
  canEdit: boolean;
  /** The groups whose pupils they see, or null for everyone. */
  groupIds: string[] | null;
  /** True while they are limited only because nothing has told us that they need not be. */
  isInDoubt: boolean;
}

const teacherRow = z.object({
  limited: z.boolean().nullable(),
  rosterRole: z.string().nullable(),
  groupIds: z.array(z.string()),
});

/** A roster lists as a pupil the teacher who may not edit. Without its word, any in a group might be one. */
function rightsOf({ limited, rosterRole, groupIds }: z.infer<typeof teacherRow>): Rights {
  const isInDoubt = limited === null && rosterRole === null && groupIds.length > 0;
  const isLimited = limited ?? (rosterRole === 'pupil' || isInDoubt);
  const isKeptToGroups = isLimited && groupIds.length > 0;
  return { canEdit: !isLimited, groupIds: isKeptToGroups ? groupIds : null, isInDoubt };
}

/** Asks the database too, so that a changed role or a disabled LMS takes effect at once. */
export async function requireTeaching({ role, enrolmentId, courseId }: Actor): Promise<Rights> {
  const find = sql`
    SELECT limited, roster_role::text AS "rosterRole",
      ARRAY(SELECT group_id::text FROM group_members WHERE enrolment_id = enrolment.id) AS "groupIds"
    FROM enrolments enrolment JOIN courses course ON course.id = course_id
    WHERE enrolment.id = ${enrolmentId}::uuid AND course.id = ${courseId}::uuid
      AND role = 'teacher' AND ${COURSE_IS_OPEN}`;
  const [row] = role === 'teacher' ? await queryRows(teacherRow, prepared('teacher', find)) : [];
  if (!row) throw new Refusal(403, 'teachers-only', 'Only this course’s teachers can do that.');
  return rightsOf(row);
}

/** For a change to anything that the whole class shares. */
export async function requireEditing(actor: Actor): Promise<void> {
  if ((await requireTeaching(actor)).canEdit) return;
  throw new Refusal(403, 'editors-only', 'Only a teacher who may edit this course can do that.');
}

export const isId = (text: string): boolean => z.guid().safeParse(text).success;

/** An id from an address that is no UUID names nothing, and Postgres would call it an error. */
export function requireId(id: string, what: string): string {
  if (!isId(id)) throw notFound(what);
  return id;
}
