import type { ArithmeticChoices } from './question';
import { span } from './span';

/** Each is what differs from the default source. */
export const PRESETS = {
  timesTables: {},
  firstTables: { tables: [2, 5, 10], max: 10 },
  hardTables: { tables: [6, 7, 8, 9] },
  toTwelve: { tables: span(2, 12), max: 12, mixTables: true },
  division: { operations: ['divide'] },
  missingFactor: { blanks: ['left', 'right'] },
  simpleMath: { operations: ['add'], tables: span(1, 4), max: 4, mixTables: true },
  withinTwenty: { operations: ['add', 'subtract'], tables: span(1, 10), max: 10, mixTables: true },
  allFour: { operations: ['add', 'subtract', 'multiply', 'divide'], mixTables: true },
} satisfies Record<string, Partial<ArithmeticChoices>>;
