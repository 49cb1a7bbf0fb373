import { prisma } from '../database/client';
import type { Actor } from '../people/actor';
import { permittedPupils } from '../people/scope';

const PLACES = 5;

export interface Leader {
  firstName: string | null;
  isYou: boolean;
  bestTimeMs: number | null;
  bestScore: number | null;
}

/** "Ada Lovelace" and "Lovelace, Ada" both give "Ada". Some schools' "names" are email addresses. */
function firstNameOf(name: string | null): string | null {
  const firstWord = name?.split(',').at(-1)?.trim().split(/\s+/)[0];
  return firstWord && !firstWord.includes('@') ? firstWord : null;
}

/** Empty unless the teacher has turned the leaderboard on. */
export async function readLeaders(actor: Actor, activityId: string): Promise<Leader[]> {
  const pupils =
    actor.role === 'teacher' ? await permittedPupils(actor) : ({ role: 'pupil' } as const);
  const results = await prisma().result.findMany({
    where: {
      activityId,
      roundsFinished: { gt: 0 },
      activity: { courseId: actor.courseId, leaderboard: true },
      enrolment: { ...pupils, active: true },
    },
    orderBy: [{ bestScore: 'desc' }, { bestTimeMs: 'asc' }, { enrolmentId: 'asc' }],
    take: PLACES,
    include: { enrolment: { select: { person: { select: { name: true } } } } },
  });
  return results.map(({ enrolment, enrolmentId, bestTimeMs, bestScore }) => ({
    firstName: firstNameOf(enrolment.person.name),
    isYou: enrolmentId === actor.enrolmentId,
    bestTimeMs,
    bestScore,
  }));
}
