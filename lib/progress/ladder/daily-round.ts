import type { Fact } from '@/lib/questions/question';
import type { RandomState } from '@/lib/questions/random';
import { chooseDeck } from '../deck';
import { afterDealing, climb, type Climber, knowledgeOf, type Place, syllabusAt } from './place';
import type { Rung } from './rungs';

/** The facts of a round of daily practice, and the place that the pupil plays it on. */
export function planRound(
  ladder: readonly Rung[],
  from: Place,
  pupil: Climber,
  { count, random, now }: { count: number; random: RandomState; now: number },
): { place: Place; facts: Fact[] } {
  const place = afterDealing(climb(ladder, from, knowledgeOf(pupil), now), now);
  const syllabus = syllabusAt(ladder, place, pupil.inferred);
  return { place, facts: chooseDeck(syllabus, pupil, count, random, now) };
}
