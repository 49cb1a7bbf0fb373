import { randomInt } from 'node:crypto';
import { randomToken } from '@/lib/base/crypto';
import { Refusal } from '@/lib/base/refusal';
import type { DeckShape, Game } from '@/lib/games/game';
import { hasCoach } from '@/lib/games/quiz-policy';
import type { EarlierMiss } from '@/lib/games/returns';
import type { ActivityPlan } from '@/lib/progress/activity-plan';
import { earlierMisses } from '@/lib/progress/earlier-misses';
import { withOwnSupports } from '@/lib/progress/own-supports';
import { factKey, minuteOf } from '@/lib/progress/tries';
import { askedFact } from '@/lib/questions/arithmetic';
import { dealArithmetic, factsInRange, poseAtRandom } from '@/lib/questions/deal';
import type { ArithmeticQuestion, Question } from '@/lib/questions/question';
import { seedRandom } from '@/lib/questions/random';
import { readOwnHistory } from '@/lib/store/progress/histories';
import { readLatestAnswers } from '@/lib/store/progress/latest-answers';
import { dealFromSet } from '@/lib/store/sets/deal';
import { dealAdaptive } from './adaptive';

const PUBLIC_SEEDS = 1_000_000;
const ADAPTIVE_HEAD = 4;

export function chooseSeed(game: Game, wanted?: string, secret = randomToken()): string {
  if (game.seed === 'secret') return secret;
  return wanted ?? String(randomInt(PUBLIC_SEEDS));
}

/** A pupil's own choice of seed never picks the questions, and no public seed orders the choices. */
export async function dealDeck(
  { source, settings, classSeed }: Pick<ActivityPlan, 'source' | 'settings' | 'classSeed'>,
  shape: DeckShape | null,
  enrolmentId: string,
  now: Date,
  secret = randomToken(),
): Promise<Question[]> {
  if (!shape) return [];
  const random = seedRandom(secret);
  if (source.kind === 'set') {
    const deck = await dealFromSet(source.setId, enrolmentId, shape.count, random);
    if (deck.length > 0) return deck;
    throw new Refusal(409, 'no-questions', 'This activity’s question set is empty or deleted.');
  }
  // A one-table deck stands on the board, so it is part of what a class seed shares.
  const isShared = classSeed !== null && shape.oneTable;
  const dealPlain = (): ArithmeticQuestion[] =>
    dealArithmetic(source, shape, isShared ? seedRandom(`deck ${classSeed}`) : random);
  const isCoached = hasCoach(settings);
  if (!source.adaptive && !isCoached) return dealPlain();

  const [history, answers] = await Promise.all([
    readOwnHistory(enrolmentId),
    isCoached ? readLatestAnswers(enrolmentId) : [],
  ]);
  const deck = source.adaptive
    ? await dealAdaptive(history, source, shape, random, now)
    : dealPlain();
  if (!isCoached) return deck;
  // An adaptive deck opens with such facts by itself, and none is to be asked twice running.
  const head = source.adaptive ? deck.slice(0, ADAPTIVE_HEAD).map(askedFact).map(factKey) : [];
  const returns = earlierMisses(answers, factsInRange(source), minuteOf(now))
    .filter((fact) => !head.includes(factKey(fact)))
    .map((fact): EarlierMiss => ({ ...poseAtRandom(source, fact, random), missedEarlier: true }));
  return withOwnSupports([...deck, ...returns], history);
}
