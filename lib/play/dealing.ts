import { randomInt } from 'node:crypto';
import { randomToken } from '@/lib/base/crypto';
import { Refusal } from '@/lib/base/refusal';
import type { DeckShape, Game } from '@/lib/games/game';
import { dealArithmetic } from '@/lib/questions/deal';
import type { Question } from '@/lib/questions/question';
import { seedRandom } from '@/lib/questions/random';
import type { QuestionSource } from '@/lib/questions/source';
import { dealFromSet } from '@/lib/store/sets/deal';
import { dealAdaptive } from './adaptive';

const PUBLIC_SEEDS = 1_000_000;

export function chooseSeed(game: Game, wanted?: string, secret = randomToken()): string {
  if (game.seed === 'secret') return secret;
  return wanted ?? String(randomInt(PUBLIC_SEEDS));
}

/** A pupil's own choice of seed never picks the questions, and no public seed orders the choices. */
export async function dealDeck(
  { source, classSeed }: { source: QuestionSource; classSeed: string | null },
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
  if (source.adaptive) return dealAdaptive(enrolmentId, source, shape, random, now);
  // A one-table deck stands on the board, so it is part of what a class seed shares.
  const isShared = classSeed !== null && shape.oneTable;
  return dealArithmetic(source, shape, isShared ? seedRandom(`deck ${classSeed}`) : random);
}
