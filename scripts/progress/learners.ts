import { DAY_MINUTES } from '@/lib/progress/tries';
import { describeFact } from '@/lib/questions/arithmetic';
import type { Fact } from '@/lib/questions/question';
import { randomFraction, type RandomState } from '@/lib/questions/random';

/** One simulated pupil's memory of one fact. Times are minutes. */
interface Memory {
  /** Answers the fact, is corrected if wrong, and learns from it. */
  answer(now: number): { right: boolean; recallMs: number };
  /** Whether the pupil really has it by heart, which no report can see. */
  isKnown(now: number): boolean;
}

/** `known` is the share of the range, roughly, that the pupil starts out knowing. */
export type LearnerModel = (fact: Fact, known: number, random: RandomState) => Memory;

const noise = (random: RandomState): number =>
  Math.log(1 / (1 - randomFraction(random)) - 1 + Number.EPSILON);

/** Small facts are the likeliest to be known already. */
function startsKnown(fact: Fact, known: number, random: RandomState): boolean {
  const { column: a, row: b } = describeFact(fact);
  return randomFraction(random) < known + (30 - a * b) / 150;
}

/**
 * Knowledge tracing: a fact is unknown, worked out slowly, or recalled. Each try may move it up a
 * step, and each day away may move it down one, less often the more it has been recalled.
 */
export const steps: LearnerModel = (fact, known, random) => {
  const chance = (share: number): boolean => randomFraction(random) < share;
  let step = startsKnown(fact, known, random) ? 2 : Number(chance(0.5));
  let recalls = step === 2 ? 50 : 0;
  let checkedAt = 0;
  const forget = (now: number): void => {
    const kept = (1 - 0.03 / (1 + recalls)) ** ((now - checkedAt) / DAY_MINUTES);
    if (step > 0 && !chance(kept)) step--;
    checkedAt = now;
  };
  return {
    answer(now) {
      forget(now);
      const right = chance([0.15, 0.85, 0.97][step] ?? 0);
      const recallMs = ([7000, 5000, 1800][step] ?? 0) * Math.exp(0.15 * noise(random));
      if (step === 2) recalls++;
      else if (chance(0.25)) step++;
      return { right, recallMs };
    },
    isKnown(now) {
      forget(now);
      return step === 2;
    },
  };
};

/**
 * Decaying traces, after ACT-R: every try leaves a trace that fades as a power of its age, and one
 * made while the memory is fresh fades faster. Their sum sets the odds and the speed of recall.
 */
export const traces: LearnerModel = (fact, known, random) => {
  const lasting = startsKnown(fact, known, random) ? 2.5 : 0.1;
  const made: { at: number; decay: number }[] = [];
  const strength = (now: number): number =>
    made.reduce((sum, { at, decay }) => sum + (1 + now - at) ** -decay, lasting);
  return {
    answer(now) {
      const before = strength(now);
      const felt = before * Math.exp(0.25 * noise(random));
      made.push({ at: now, decay: 0.15 + 0.05 * Math.min(before, 4) });
      if (felt > 0.5) return { right: randomFraction(random) < 0.97, recallMs: 1000 + 1500 / felt };
      return { right: randomFraction(random) < 0.5, recallMs: 7000 };
    },
    isKnown: (now) => strength(now) >= 1,
  };
};
