import { randomFraction, type RandomState } from '@/lib/questions/random';
import { OPERATIONS } from '@/lib/questions/skills/operations/sum';
import { at, type Belief, beliefAfter } from './belief';
import { provenOperations } from './inference';
import { kindOptions } from './kindness';
import type { Clue, PlacementSettings } from './state';
import { factsOfSyllabus, type Traits } from './traits';

/** A question that would settle less than this much of one fact is not worth a child's time. */
const LEAST_GAIN = 0.005;
/** How much it matters to be right about one fact. A year's practice turns most on the tables. */
const WEIGHTS = { add: 0.4, subtract: 0.08, multiply: 1, divide: 0.2 };
/** Weighing every fact would be slow on an old tablet, so the most doubtful stand for the rest. */
const SHORTLISTED = { add: 4, subtract: 4, multiply: 24, divide: 4 };

/** A fact that has not been asked. */
interface Option {
  index: number;
  fact: Traits;
  /** That it is known. */
  chance: number;
  /** The square of how far that chance moves with the grasp of it. */
  sway: number;
  /** How much of the doubt about that grasp an answer would remove, for each unit of doubt. */
  telling: number;
}

function optionsOf(belief: Belief, clues: Clue[]): Option[] {
  const asked = new Set(clues.map(([cell]) => cell));
  return belief.facts.flatMap((fact, index) => {
    const { share: chance, density } = belief.oddsOf(index);
    const sway = (density * density) / at(belief.variances, index);
    // No answer is sure, even to the easiest fact, since anyone may slip.
    const telling = sway / (chance * (1 - chance) + 0.05);
    return asked.has(index) ? [] : { index, fact, chance, sway, telling };
  });
}

/** A little chance, so that neighbours are not asked the same. */
function shortlist(belief: Belief, options: Option[], random: RandomState): Option[] {
  const ranked = options
    .map((option) => {
      const variance = at(belief.variances, option.index);
      const rank = option.telling * variance * variance * (1 + 0.3 * randomFraction(random));
      return { option, rank };
    })
    .sort((first, second) => second.rank - first.rank || first.option.index - second.option.index)
    .map(({ option }) => option);
  return OPERATIONS.flatMap((operation) =>
    ranked.filter(({ fact }) => fact.operation === operation).slice(0, SHORTLISTED[operation]),
  );
}

/** About how many facts the answer to one should settle. */
function gainOf(belief: Belief, option: Option, options: Option[], isProven: boolean): number {
  const shared = belief.sharedWith(option.index);
  let [settles, unlocks] = [0, 0];
  for (const { index, fact, chance, sway } of options) {
    const weight = WEIGHTS[fact.operation];
    settles += weight * sway * at(shared, index) * at(shared, index);
    // Nothing of an operation is inferred until one quick answer has proved it.
    if (!isProven && fact.operation === option.fact.operation) {
      unlocks += weight * Math.max(0, 2 * chance - 1);
    }
  }
  return option.telling * settles + (unlocks * option.chance * (1 - option.chance)) / 5;
}

/** The cell whose answer should settle the most facts, or null once it is time to stop. */
export function nextCell(
  settings: PlacementSettings,
  clues: Clue[],
  random: RandomState,
): number | null {
  const facts = factsOfSyllabus(settings.syllabus);
  const belief = beliefAfter(facts, clues);
  const options = optionsOf(belief, clues);
  const proven = provenOperations(facts, clues);
  const { kind, isRest } = kindOptions(settings, clues, options);
  let best: { index: number | null; gain: number } = {
    index: null,
    gain: isRest ? -1 : LEAST_GAIN,
  };
  for (const option of shortlist(belief, kind, random)) {
    const gain = gainOf(belief, option, options, proven.has(option.fact.operation));
    if (gain > best.gain) best = { index: option.index, gain };
  }
  return best.index;
}
