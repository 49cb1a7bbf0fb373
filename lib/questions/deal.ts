import { hasOneAnswer, largestOperand, poseFact } from './arithmetic';
import type { ArithmeticQuestion, Fact } from './question';
import { pick, type RandomState, shuffled } from './random';
import type { ArithmeticSource } from './source';

function posings(source: ArithmeticSource, fact: Fact): ArithmeticQuestion[] {
  return source.blanks.map((blank) => poseFact(fact, blank)).filter(hasOneAnswer);
}

/** Every fact that the teacher's choices allow, and that can be asked with one of their blanks. */
export function factsInRange(source: ArithmeticSource): Fact[] {
  const facts: Fact[] = [];
  for (const operation of source.operations) {
    const largest = largestOperand(operation);
    for (const b of source.tables.filter((table) => table <= largest)) {
      for (let a = source.min; a <= Math.min(source.max, largest); a++) {
        facts.push({ operation, a, b });
      }
    }
  }
  return facts.filter((fact) => posings(source, fact).length > 0);
}

/** Asks a fact from `factsInRange` with one of the teacher's blanks. */
export function poseAtRandom(
  source: ArithmeticSource,
  fact: Fact,
  random: RandomState,
): ArithmeticQuestion {
  return pick(random, posings(source, fact));
}

/** No item comes twice until all have come once. */
export function drawEvenly<Item>(random: RandomState, items: Item[], count: number): Item[] {
  const drawn: Item[] = [];
  while (drawn.length < count && items.length > 0) drawn.push(...shuffled(random, items));
  return drawn.slice(0, count);
}

function factsOfOneTable(facts: Fact[], count: number, random: RandomState): Fact[] {
  const table = pick(random, [...new Set(facts.map((fact) => fact.b))]);
  const inTable = facts.filter((fact) => fact.b === table);
  // Each number comes once, whichever operation it gets.
  const numbers = drawEvenly(random, [...new Set(inTable.map((fact) => fact.a))], count);
  return numbers.map((a) =>
    pick(
      random,
      inTable.filter((fact) => fact.a === a),
    ),
  );
}

export function dealArithmetic(
  source: ArithmeticSource,
  { count, oneTable }: { count: number; oneTable: boolean },
  random: RandomState,
): ArithmeticQuestion[] {
  const facts = factsInRange(source);
  const chosen =
    oneTable && !source.mixTables
      ? factsOfOneTable(facts, count, random)
      : drawEvenly(random, facts, count);
  return chosen.map((fact) => poseAtRandom(source, fact, random));
}
