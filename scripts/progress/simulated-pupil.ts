import { type FactHistory, factKey } from '@/lib/progress/tries';
import type { Fact } from '@/lib/questions/question';
import type { RandomState } from '@/lib/questions/random';
import type { LearnerModel } from './learners';

export const LIMIT_MS = 3000;

export interface Reply {
  right: boolean;
  recallMs: number;
  isReturn: boolean;
}

export interface SimulatedPupil {
  /** First tries alone, which is all that a chooser may see. */
  histories: FactHistory[];
  answer(fact: Fact, now: number, isReturn?: boolean): Reply;
  countByHeart(now: number): number;
}

/** `known` gives, for each fact, the `known` of its learner model. */
export function simulatePupil(
  model: LearnerModel,
  facts: readonly Fact[],
  known: (fact: Fact) => number,
  random: RandomState,
): SimulatedPupil {
  const records = new Map(
    facts.map((fact) => {
      const history: FactHistory = { ...fact, asked: 0, correct: 0, tries: [] };
      return [factKey(fact), { history, memory: model(fact, known(fact), random) }];
    }),
  );
  const histories: FactHistory[] = [];
  return {
    histories,
    answer(fact, now, isReturn = false) {
      const record = records.get(factKey(fact));
      if (!record) throw new RangeError(`${factKey(fact)} is not one of this pupil's facts.`);
      const { history, memory } = record;
      const { right, recallMs } = memory.answer(now);
      if (!isReturn) {
        if (history.asked++ === 0) histories.push(history);
        history.correct += Number(right);
        history.tries.push([now, recallMs, right ? 1 : 0, 0]);
      }
      return { right, recallMs, isReturn };
    },
    countByHeart: (now) => [...records.values()].filter(({ memory }) => memory.isKnown(now)).length,
  };
}
