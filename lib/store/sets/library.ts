import type { WrittenQuestion } from '@/lib/questions/question';
import type { SetContents, SetLibrary } from '@/lib/questions/set-protocol';
import { type Actor, requireTeaching } from '../actor';
import { pool, prisma } from '../database';
import { requireUsableSet, usableBy } from './access';

export async function listSets(actor: Actor): Promise<SetLibrary> {
  await requireTeaching(actor);
  const sets = await prisma().questionSet.findMany({
    where: usableBy(actor),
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

export async function readSet(actor: Actor, setId: string): Promise<SetContents> {
  await requireUsableSet(actor, setId);
  const set = await prisma().questionSet.findUniqueOrThrow({
    where: { id: setId },
    select: { title: true, accentsMatter: true },
  });
  const { rows } = await pool().query<{ id: string; content: WrittenQuestion }>(
    'SELECT id, content FROM set_questions WHERE set_id = $1 ORDER BY position',
    [setId],
  );
  return { ...set, questions: rows.map(({ id, content }) => ({ ...content, id })) };
}
