import { shareOf, type Unit } from '@/components/charts/figure-format';
import type { Week } from '@/lib/store/progress/growth';

interface Measure {
  name: string;
  unit: Unit;
  valueOf: (week: Week, pupils: number) => number | null;
  /** For a mean: how many answers it is of. */
  answersIn?: (week: Week) => number;
}

export const MEASURES: Measure[] = [
  { name: 'fluent', unit: 'count', valueOf: ({ fluent }, pupils) => fluent / pupils },
  {
    name: 'accuracy',
    unit: 'share',
    valueOf: ({ correct, asked }) => shareOf(correct, asked),
    answersIn: ({ asked }) => asked,
  },
  {
    name: 'time',
    unit: 'time',
    valueOf: ({ answerMs, correct }) => shareOf(answerMs, correct),
    answersIn: ({ correct }) => correct,
  },
  { name: 'minutes', unit: 'count', valueOf: ({ playedMs }, pupils) => playedMs / 60_000 / pupils },
];
