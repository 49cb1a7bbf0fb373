import { isUnanswered } from './marks';
import { type Clue, isForYoungest, type PlacementSettings } from './state';
import { STAGES } from './syllabus';
import { factsOfSyllabus, type Traits } from './traits';

// The most telling question is one that the pupil may well not know. These rules keep a round of
// them from feeling like a string of failures.

interface Askable {
  fact: Traits;
  /** That it is known. */
  chance: number;
}

const EASY_CHANCE = 0.75;
const LEAST_CHANCE = 0.12;
/** Tables that have not been taught are asked only of a pupil who knows this share of the sums. */
const READY_SHARE = 0.7;
/** The tables are left alone after so many with none right. */
const FRUITLESS = { taught: 7, untaught: 3 };

/** The year's own tables, or else its sums. A year that brings nothing new goes over the tables. */
function openers<Option extends Askable>(options: Option[]): Option[] {
  const plain = options.filter(({ fact }) => !fact.isInverse);
  const own = plain.filter(({ fact }) => fact.stage === STAGES.now);
  const ofYear = own.length > 0 ? own : plain;
  const tables = ofYear.filter(({ fact }) => fact.isTimes);
  return tables.length > 0 ? tables : ofYear;
}

function easiest<Option extends Askable>(options: Option[]): Option[] {
  const least = Math.min(EASY_CHANCE, 0.9 * Math.max(...options.map(({ chance }) => chance)));
  return options.filter(({ chance }) => chance >= least);
}

function mayAskTables(facts: Traits[], clues: Clue[], options: Askable[]): boolean {
  const areTaught = facts.some(({ isTimes, stage }) => isTimes && stage !== STAGES.later);
  const marks = clues.filter(([cell]) => facts[cell]?.isTimes).map(([, mark]) => mark);
  if (marks.every(isUnanswered) && marks.length >= FRUITLESS[areTaught ? 'taught' : 'untaught']) {
    return false;
  }
  const sums = options.filter(({ fact }) => fact.operation === 'add');
  return areTaught || sums.filter(({ chance }) => chance > 0.5).length >= READY_SHARE * sums.length;
}

/**
 * Those that may be asked next, which is none once the round should end. A rest is a question that
 * is there to go well, however little it tells.
 */
export function kindOptions<Option extends Askable>(
  settings: PlacementSettings,
  clues: Clue[],
  options: Option[],
): { kind: Option[]; isRest: boolean } {
  if (clues.length === 0) {
    const first = openers(options).filter(({ fact }) => !isForYoungest(settings) || fact.high <= 2);
    return { kind: easiest(first.length > 0 ? first : options), isRest: true };
  }
  const hardRun = isForYoungest(settings) ? 2 : 3;
  const run = clues.reduce((length, [, mark]) => (isUnanswered(mark) ? length + 1 : 0), 0);
  if (run > 2 * hardRun) return { kind: [], isRest: false };

  const withTables = mayAskTables(factsOfSyllabus(settings.syllabus), clues, options);
  const open = options.filter(({ fact }) => withTables || !fact.isTimes);
  const behind = clues.reduce((lead, [, mark]) => lead + (isUnanswered(mark) ? 1 : -1), 0);
  const isRest = run >= hardRun || (run > 0 && behind > hardRun);
  return {
    kind: isRest ? easiest(open) : open.filter(({ chance }) => chance >= LEAST_CHANCE),
    isRest,
  };
}
