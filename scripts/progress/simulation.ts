import { median } from '@/lib/progress/lists';
import { factState } from '@/lib/progress/mastery';
import { chooseFacts } from '@/lib/progress/next-facts';
import { fitClassEffects } from '@/lib/progress/prediction';
import { DAY_MINUTES, type FactHistory, factKey } from '@/lib/progress/tries';
import { drawEvenly, factsInRange } from '@/lib/questions/deal';
import type { Fact } from '@/lib/questions/question';
import { type RandomState, seedRandom } from '@/lib/questions/random';
import { DEFAULT_SOURCE } from '@/lib/questions/source';
import type { LearnerModel } from './learners';

export const RANGE = factsInRange(DEFAULT_SOURCE);
const LIMIT_MS = 3000;
const QUESTIONS_IN_ROUND = 9;
const ROUNDS_IN_DAY = 4;
const MOST_DAYS = 250;
export const GOAL = 0.95;

/** Fluent as the teacher's report shows it, or by heart next morning, which no report can see. */
type Measure = 'onReport' | 'inMemory';

type Chooser = (histories: FactHistory[], random: RandomState, now: number) => Fact[];

const uniform: Chooser = (_, random) => drawEvenly(random, RANGE, QUESTIONS_IN_ROUND);

const adaptive: Chooser = (histories, random, now) => {
  const learner = { histories, limitMs: LIMIT_MS, classEffects: fitClassEffects([]) };
  return chooseFacts(RANGE, learner, QUESTIONS_IN_ROUND, random, now);
};

/** Questions asked until the goal is met. */
function practise(
  model: LearnerModel,
  known: number,
  choose: Chooser,
  seed: string,
): Record<Measure, number> {
  const random = seedRandom(seed);
  const facts = RANGE.map((fact) => {
    const history: FactHistory = { ...fact, asked: 0, correct: 0, tries: [] };
    return { history, memory: model(fact, known, random) };
  });
  const byKey = new Map(facts.map((fact) => [factKey(fact.history), fact]));
  const histories = facts.map(({ history }) => history);
  const reached = { inMemory: Infinity, onReport: Infinity };
  let asked = 0;

  for (let day = 0; day < MOST_DAYS && Math.max(...Object.values(reached)) === Infinity; day++) {
    for (let round = 0; round < ROUNDS_IN_DAY; round++) {
      const now = day * DAY_MINUTES + round * 2;
      for (const fact of choose(histories, random, now)) {
        const { history, memory } = byKey.get(factKey(fact)) as (typeof facts)[number];
        const { right, recallMs } = memory.answer(now);
        history.tries.push([now, recallMs, right ? 1 : 0, 0]);
        asked++;
      }
    }
    const byHeart = facts.filter(({ memory }) => memory.isKnown((day + 1) * DAY_MINUTES));
    const fluent = histories.filter(({ tries }) => factState(tries, LIMIT_MS) === 'fluent');
    if (byHeart.length >= GOAL * RANGE.length) reached.inMemory = Math.min(reached.inMemory, asked);
    if (fluent.length >= GOAL * RANGE.length) reached.onReport = Math.min(reached.onReport, asked);
  }
  return reached;
}

type Medians = Record<'uniform' | 'adaptive', number>;

/** The median questions that some simulated pupils need, under each way of choosing them. */
export function compareChoosers(
  model: LearnerModel,
  known: number,
  pupils: number,
): Record<Measure, Medians> {
  const run = (choose: Chooser): Record<Measure, number>[] =>
    Array.from({ length: pupils }, (_, pupil) => practise(model, known, choose, `pupil ${pupil}`));
  const [even, chosen] = [run(uniform), run(adaptive)];
  const medians = (measure: Measure): Medians => ({
    uniform: median(even.map((reached) => reached[measure])) ?? NaN,
    adaptive: median(chosen.map((reached) => reached[measure])) ?? NaN,
  });
  return { onReport: medians('onReport'), inMemory: medians('inMemory') };
}
