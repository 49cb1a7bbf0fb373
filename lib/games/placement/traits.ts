import { hasTimesTables } from '@/lib/questions/skills/operations/sum';
import { type Cell, cellsOf, STAGES, type Syllabus } from './syllabus';

// A pupil's grasp of a fact is a sum of traits, and the fact is known where that is above 0. Facts
// that share traits tell of each other. Stored rounds replay on these numbers, so none may change.

/** How much each trait varies from pupil to pupil, as a variance. */
const VARIES = {
  overall: 0.3,
  /** Adding with subtracting, or multiplying with dividing. */
  strand: 0.3,
  /** Sums have no tables, and rise together instead. */
  sums: 1,
  /** Undoing the operation, apart from doing it. */
  inverse: 1,
  byHardness: 0.15,
  bySize: 0.1,
  table: 0.5,
  /** How far along a table it goes. */
  reach: 0.1,
  oneWayRound: 0.05,
  nearby: 0.15,
  family: 0.15,
  alone: 0.03,
};

/** For each times table, how much harder than most it tends to be. */
const HARDNESS = [0, 0, -1, -0.3, -0.1, -0.6, 0.4, 0.6, 0.5, 0.4, -1, -0.1, 0.7];

export interface Traits extends Cell {
  isTimes: boolean;
  isInverse: boolean;
  low: number;
  high: number;
  /** Both are about 0 for a middling fact. */
  hardness: number;
  size: number;
}

function traitsOf(cell: Cell): Traits {
  const { operation, a, b } = cell;
  const isTimes = hasTimesTables(operation);
  const size = isTimes ? 2 * Math.sqrt(Math.sqrt(a * b)) - 5 : (a + b - 10) / 2.5;
  const hardness = isTimes ? (HARDNESS[a] ?? 0) + (HARDNESS[b] ?? 0) : 0;
  const isInverse = operation === 'subtract' || operation === 'divide';
  return { ...cell, isTimes, isInverse, low: Math.min(a, b), high: Math.max(a, b), hardness, size };
}

// There are a dozen syllabuses, and each one's covariances are kept with its facts.
const factsBySyllabus = new Map<string, Traits[]>();

/** In the order of its cells. */
export function factsOfSyllabus(syllabus: Syllabus): Traits[] {
  const key = JSON.stringify(syllabus);
  const facts = factsBySyllabus.get(key) ?? cellsOf(syllabus).map(traitsOf);
  factsBySyllabus.set(key, facts);
  return facts;
}

/** The grasp to expect before any answer. */
export function expectedGrasp({ stage, isTimes, isInverse, hardness, size }: Traits): number {
  const taught = stage === STAGES.later ? -0.3 : stage === STAGES.earlier && !isTimes ? 1.3 : 0.3;
  return taught - 0.5 * hardness - (isTimes ? 0.2 : 0.8) * size - (isInverse ? 0.5 : 0);
}

/** 1 for one number, and falling to 0 for those three apart. */
const closeness = (first: number, second: number): number =>
  Math.max(0, 1 - Math.abs(first - second) / 3);

function throughTables(one: Traits, other: Traits): number {
  const along = (table: number, at: number, otherTable: number, otherAt: number): number =>
    table === otherTable ? VARIES.table + (VARIES.reach * (at - 7) * (otherAt - 7)) / 10 : 0;
  const shared =
    along(one.a, one.b, other.a, other.b) +
    along(one.a, one.b, other.b, other.a) +
    along(one.b, one.a, other.a, other.b) +
    along(one.b, one.a, other.b, other.a);
  // A square stands in its table once.
  const squares = (one.a === one.b ? 2 : 1) * (other.a === other.b ? 2 : 1);
  return shared / squares + (one.b === other.b ? VARIES.oneWayRound : 0);
}

/** The covariance of the grasp of two facts. */
export function sharedBy(one: Traits, other: Traits): number {
  if (one.isTimes !== other.isTimes) return VARIES.overall;
  return (
    VARIES.overall +
    VARIES.strand +
    (one.isTimes ? throughTables(one, other) : VARIES.sums) +
    (one.isInverse && other.isInverse ? VARIES.inverse : 0) +
    VARIES.byHardness * one.hardness * other.hardness +
    VARIES.bySize * one.size * other.size +
    VARIES.nearby * closeness(one.low, other.low) * closeness(one.high, other.high) +
    (one.low === other.low && one.high === other.high ? VARIES.family : 0) +
    (one === other ? VARIES.alone : 0)
  );
}
