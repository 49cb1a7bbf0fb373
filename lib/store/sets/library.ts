import type { DecimalMark } from '@/lib/questions/decimal-mark';
import type { WrittenQuestion } from '@/lib/questions/question';
import { pool, prisma } from '../database/client';
import { type Actor, requireId, requireTeaching } from '../people/actor';
import { requireUsableSet, usableBy } from './access';
import type { SetContents, SetLibrary } from './schemas';

/** A set that has lost its owner is listed only to the form of an activity to which it is `assigned`. */
export async function listSets(actor: Actor, assigned?: string): Promise<SetLibrary> {
  await requireTeaching(actor);
  const sets = await prisma().questionSet.findMany({
    where: {
      AND: usableBy(actor),
      OR: [{ ownerId: { not: null } }, { id: { in: assigned ? [assigned] : [] } }],
    },
    select: { id: true, title: true, ownerId: true },
    orderBy: { updatedAt: 'desc' },
  });
  // Prisma's own counts would add up every set in the database first.
  const { rows } = await pool().query<{ questionCount: number; activityCount: number }>(
    `SELECT (SELECT count(*)::int FROM set_questions WHERE set_id = listed.id) AS "questionCount",
       (SELECT count(*)::int FROM activities WHERE set_id = listed.id AND NOT trial) AS "activityCount"
     FROM unnest($1::uuid[]) WITH ORDINALITY AS listed (id, place) ORDER BY place`,
    [sets.map(({ id }) => id)],
  );
  const drafts = await prisma().setDraft.findMany({
    where: { personId: actor.personId },
    select: { setId: true, title: true },
    orderBy: { updatedAt: 'desc' },
  });
  return {
    sets: sets.map(({ id, title, ownerId }, index) => ({
      id,
      title,
      isOwn: ownerId === actor.personId,
      questionCount: rows[index]?.questionCount ?? 0,
      activityCount: rows[index]?.activityCount ?? 0,
    })),
    drafts,
  };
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
  const { rows } = await pool().query<{ id: string; content: WrittenQuestion }>(
    'SELECT id, content FROM set_questions WHERE set_id = $1 ORDER BY position',
    [setId],
  );
  const questions = rows.map(({ id, content }) => ({ ...content, id }));
  return { ...set, decimalMark: set.decimalMark as DecimalMark, questions };
}
