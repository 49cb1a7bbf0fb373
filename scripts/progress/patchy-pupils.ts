// Pupils for the placement's simulation. They were written before its inference and import none of
// it. Changing them to suit it would make the figures worthless.
import type { Operation } from '@/lib/questions/skills/operations/sum';
import {
  pick,
  randomFraction,
  randomInteger,
  type RandomState,
  shuffled,
} from '@/lib/questions/random';
import { span } from '@/lib/questions/span';

export const TABLES = span(2, 12);

/** Whether a × b comes straight from memory. */
type Memory = (a: number, b: number) => boolean;
type Population = (random: RandomState) => Memory;

const between = (random: RandomState, low: number, high: number): number =>
  low + (high - low) * randomFraction(random);
const chance = (random: RandomState, likelihood: number): boolean =>
  randomFraction(random) < likelihood;
const normal = (random: RandomState): number =>
  Math.sqrt(-2 * Math.log(1 - randomFraction(random))) *
  Math.cos(2 * Math.PI * randomFraction(random));

/** Settles every fact once, so that asking again draws no more chance. */
function settled(memory: Memory): Memory {
  const grid = span(0, 12).map((a) => span(0, 12).map((b) => memory(a, b)));
  return (a, b) => grid[a]?.[b] === true;
}

function eitherWayRound(memory: Memory): Memory {
  const fixed = settled(memory);
  return (a, b) => fixed(Math.min(a, b), Math.max(a, b));
}

const withExceptions = (random: RandomState, share: number, memory: Memory): Memory =>
  eitherWayRound((a, b) => memory(a, b) !== chance(random, share));

const someTables = (random: RandomState): number[] =>
  shuffled(random, TABLES).slice(0, randomInteger(random, 1, 8));

/** Whole tables, in any order: the 7s are as likely as the 2s. */
const anyTables: Population = (random) => {
  const known = someTables(random);
  return withExceptions(random, 0.03, (a, b) => known.includes(a) || known.includes(b));
};

/** Tables roughly in a school's order, and the next two as far as the chant has got. */
const schoolOrder: Population = (random) => {
  const order = [10, 2, 5, 3, 4, 11, 8, 6, 9, 7, 12]
    .map((table, place) => ({ table, place: place + 1.5 * normal(random) }))
    .sort((first, second) => first.place - second.place);
  const whole = randomInteger(random, 1, 8);
  const reach = new Map(
    order.map(({ table }, place) => [
      table,
      place < whole ? pick(random, [10, 12, 12]) : place < whole + 2 ? between(random, 2, 9) : 0,
    ]),
  );
  const chants: Memory = (a, b) => a <= (reach.get(b) ?? 0);
  return withExceptions(random, 0.04, (a, b) => chants(a, b) || chants(b, a));
};

/** Small products first, with this pupil's own feel for tens, fives, elevens and squares. */
const bySize: Population = (random) => {
  const limit = between(random, 2.3, 4.4);
  const spread = between(random, 0.15, 0.4);
  const ease = new Map([10, 5, 11, 2].map((table) => [table, between(random, 0, table / 6)]));
  const squares = between(random, 0, 0.8);
  return eitherWayRound((a, b) => {
    const help = Math.max(ease.get(a) ?? 0, ease.get(b) ?? 0, a === b ? squares : 0);
    return Math.log(a * b) - help + spread * normal(random) < limit;
  });
};

/** One of the three above, with two to four patches forgotten, or learnt out of turn. */
const holesAndIslands: Population = (random) => {
  const ground = pick(random, [anyTables, schoolOrder, bySize])(random);
  const patches = span(1, randomInteger(random, 2, 4)).map(() => {
    const [left, top] = [randomInteger(random, 2, 11), randomInteger(random, 2, 12)];
    const [width, height] = [randomInteger(random, 2, 3), randomInteger(random, 1, 2)];
    const covers: Memory = (a, b) => a >= left && a < left + width && b >= top && b < top + height;
    return { covers, isKnown: !ground(left, top) };
  });
  return (a, b) =>
    patches.find(({ covers }) => covers(a, b) || covers(b, a))?.isKnown ?? ground(a, b);
};

/** Tables as they were chanted, of which only some facts are known turned round. */
const oneWayRound: Population = (random) => {
  const known = chance(random, 0.5)
    ? someTables(random)
    : [2, 10, 5, 3, 4, 8, 6, 9].slice(0, randomInteger(random, 2, 8));
  const turned = between(random, 0.4, 0.95);
  return settled((a, b) =>
    known.includes(b) ? chance(random, 0.97) : known.includes(a) && chance(random, turned),
  );
};

/** No pattern at all, so no fact says anything about another but its reverse. */
const scattered: Population = (random) => {
  const share = between(random, 0.1, 0.9);
  return eitherWayRound(() => chance(random, share));
};

export const POPULATIONS = {
  anyTables,
  schoolOrder,
  bySize,
  holesAndIslands,
  oneWayRound,
  scattered,
};

export interface Reply {
  /** Null for "I don't know yet". */
  isRight: boolean | null;
  firstKeyMs: number;
  keyGapMs: number;
}

export interface PatchyPupil {
  isSlowTypist: boolean;
  knows(operation: Operation, a: number, b: number): boolean;
  /** Time to the first key of a number to copy. */
  copy(): number;
  reply(isKnown: boolean): Reply;
}

/** One in five types slowly. All slip, and count, guess or pass at what they do not know. */
export function patchyPupil(population: Population, random: RandomState): PatchyPupil {
  const multiply = population(random);
  const sumsUpTo = chance(random, 0.75) ? 20 : between(random, 6, 16);
  const add = eitherWayRound((a, b) => a + b + normal(random) <= sumsUpTo && chance(random, 0.97));
  const [lag, divides] = [between(random, 0, 6), between(random, 0, 1.2)];
  const memory: Record<Operation, Memory> = {
    add,
    multiply,
    subtract: settled((a, b) => add(a, b) && a + b + normal(random) <= sumsUpTo - lag),
    divide: settled((a, b) => multiply(a, b) && chance(random, divides)),
  };
  const isSlowTypist = chance(random, 0.2);
  const keyMs = isSlowTypist ? between(random, 1000, 2000) : between(random, 250, 600);
  const recallMs = between(random, 900, 1600);
  const [slips, counts, passes] = [
    between(random, 0.01, 0.07),
    randomFraction(random),
    randomFraction(random),
  ];
  const about = (ms: number): number => Math.round(ms * Math.exp(0.25 * normal(random)));
  const after = (thinkingMs: number, isRight: boolean | null): Reply => ({
    isRight,
    firstKeyMs: about(thinkingMs) + about(keyMs),
    keyGapMs: about(keyMs),
  });
  return {
    isSlowTypist,
    knows: (operation, a, b) => memory[operation](a, b),
    copy: () => about(600) + about(keyMs),
    reply(isKnown) {
      if (isKnown) return after(recallMs, !chance(random, slips));
      if (chance(random, 0.04)) return after(1.3 * recallMs, true);
      if (chance(random, 0.7 * counts))
        return after(between(random, 4000, 11_000), chance(random, 0.8));
      return after(between(random, 2000, 5500), chance(random, passes) ? null : false);
    },
  };
}
