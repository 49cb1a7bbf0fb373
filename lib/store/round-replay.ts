import type { Timed } from '@/lib/games/game';
import { gameById } from '@/lib/games/registry';
import type { Question } from '@/lib/questions/question';
import { type Actor, requireId, requireTeaching } from './actor';
import { prisma } from './database';
import { notFound } from './refusal';

interface Recording {
  /** With its secrets, which a course's teachers may know, so that their browser can judge it all. */
  start: unknown;
  moves: Timed<object>[];
  latest: unknown;
}

export interface RoundReplay {
  game: string;
  number: number;
  startedAt: Date;
  finished: boolean;
  activity: { id: string; title: string };
  pupil: { id: string; name: string | null };
  /** Null for a round played under rules that have since changed. */
  recording: Recording | null;
}

/** Only pupils' rounds are offered, so that nobody can look up the secrets of their own. */
export async function readRoundReplay(actor: Actor, roundId: string): Promise<RoundReplay> {
  await requireTeaching(actor);
  const round = await prisma().round.findUnique({
    where: {
      id: requireId(roundId, 'round'),
      activity: { courseId: actor.courseId, trial: false },
      enrolment: { role: 'pupil' },
    },
    include: {
      activity: { select: { id: true, title: true } },
      enrolment: { select: { person: { select: { name: true } } } },
      batches: { select: { moves: true }, orderBy: { firstMove: 'asc' } },
    },
  });
  if (!round) throw notFound('round');
  const game = gameById(round.game);
  const record = (): Recording => ({
    start: game.start(round.settings, round.seed, round.deck as unknown as Question[]),
    moves: round.batches.flatMap((batch) => batch.moves as Timed<object>[]),
    latest: game.view(round.state),
  });
  return {
    game: round.game,
    number: round.number,
    startedAt: round.startedAt,
    finished: round.finishedAt !== null,
    activity: round.activity,
    pupil: { id: round.enrolmentId, name: round.enrolment.person.name },
    recording: round.rulesVersion === game.version ? record() : null,
  };
}
