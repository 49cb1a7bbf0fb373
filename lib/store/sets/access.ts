import { notFound } from '@/lib/base/refusal';
import { prisma } from '../database/client';
import type { Prisma } from '../generated/client';
import { type Actor, requireEditing, requireId } from '../people/actor';

/** A teacher's own sets, and those that a co-teacher or a course copy has put in this course. */
export function usableBy(actor: Actor): Prisma.QuestionSetWhereInput {
  return {
    OR: [
      { ownerId: actor.personId },
      { activities: { some: { courseId: actor.courseId, trial: false } } },
    ],
  };
}

export async function requireUsableSet(actor: Actor, setId: string): Promise<void> {
  await requireEditing(actor);
  const where = { id: requireId(setId, 'question set'), ...usableBy(actor) };
  if ((await prisma().questionSet.count({ where })) === 0) throw notFound('question set');
}
