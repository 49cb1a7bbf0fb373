import type { DeckShape } from '@/lib/games/game';
import { dealArithmetic } from '@/lib/questions/deal';
import type { ArithmeticQuestion } from '@/lib/questions/question';
import type { RandomState } from '@/lib/questions/random';
import type { ArithmeticSource } from '@/lib/questions/source';

export async function dealAdaptive(
  _enrolmentId: string,
  source: ArithmeticSource,
  shape: DeckShape,
  random: RandomState,
  _now: Date,
): Promise<ArithmeticQuestion[]> {
  return dealArithmetic(source, shape, random);
}
