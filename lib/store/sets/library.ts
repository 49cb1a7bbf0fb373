import { z } from 'zod';
import { DECIMAL_MARKS } from '@/lib/questions/decimal-mark';
import { prisma } from '../database/client';
import { queryBulkRows, queryRows, sql } from '../database/sql';
import { type Actor, requireEditing, requireId } from '../people/actor';
import { requireUsableSet, usableBy } from './access';
import {
  savedQuestionSchema,
  type SetContents,
  type SetLibrary,
  setSummarySchema,
} from './schemas';

/** A set that has lost its owner is listed only to the form of an activity to which it is `assigned`. */
export async function listSets(actor: Actor, assigned?: string): Promise<SetLibrary> {
  await requireEditing(actor);
  const listed = await prisma().questionSet.findMany({
    where: {
      AND: usableBy(actor),
      OR: [{ ownerId: { not: null } }, { id: { in: assigned ? [assigned] : [] } }],
    },
    select: { id: true },
  });
  // Prisma's own counts would add up every set in the database first.
  const sets = await queryRows(
    setSummarySchema,
    sql`SELECT id, title, owner_id IS NOT DISTINCT FROM ${actor.personId} AS "isOwn",
        (SELECT count(*)::int FROM set_questions WHERE set_id = sets.id) AS "questionCount",
        (SELECT count(*)::int FROM activities WHERE set_id = sets.id AND NOT trial) AS "activityCount"
      FROM question_sets AS sets WHERE id = ANY (${listed.map(({ id }) => id)}::uuid[])
      ORDER BY updated_at DESC`,
  );
  const drafts = await prisma().setDraft.findMany({
    where: { personId: actor.personId },
    select: { setId: true, title: true },
    orderBy: { updatedAt: 'desc' },
  });
  return { sets, drafts };
}

/** In bytes of text, and 0 if the actor has no such set. */
export async function sizeOfSet(actor: Actor, setId: string): Promise<number> {
  const where = { id: requireId(setId, 'question set'), ...usableBy(actor) };
  return (await prisma().questionSet.findFirst({ where, select: { size: true } }))?.size ?? 0;
}

export async function readSet(actor: Actor, setId: string): Promise<SetContents> {
  await requireUsableSet(actor, setId);
  const set = await prisma().questionSet.findUniqueOrThrow({
    where: { id: setId },
    select: { title: true, accentsMatter: true, decimalMark: true },
  });
  const questions = await queryBulkRows(
    z.object({ question: savedQuestionSchema }).transform(({ question }) => question),
    sql`SELECT content || jsonb_build_object('id', id) AS question FROM set_questions
      WHERE set_id = ${setId} ORDER BY position`,
  );
  return { ...set, decimalMark: z.enum(DECIMAL_MARKS).parse(set.decimalMark), questions };
}
