import { type Operation, OPERATIONS, type Sum } from '@/lib/questions/skills/operations/sum';

/** When a fact is taught: in an earlier year than the pupil's, in their own, or in a later one. */
export const STAGES = { earlier: '<', now: '=', later: '>' } as const;
export type Stage = (typeof STAGES)[keyof typeof STAGES];
export const UNTAUGHT = '.';

/**
 * For each operation a row for each table from 0, and in it a stage for each other number. A round
 * keeps its own copy, so that it replays the same however the ladder changes.
 */
export type Syllabus = Record<Operation, string[]>;

/** A fact that a placement may ask or infer. */
export interface Cell extends Pick<Sum, 'operation' | 'a' | 'b'> {
  stage: Stage;
}

export const cellsOf = (syllabus: Syllabus): Cell[] =>
  OPERATIONS.flatMap((operation) =>
    syllabus[operation].flatMap((row, b) =>
      [...row].flatMap((stage, a) =>
        stage === UNTAUGHT ? [] : { operation, a, b, stage: stage as Stage },
      ),
    ),
  );

export const itemOf = ({ a, b }: Pick<Cell, 'a' | 'b'>): string => `${a}-${b}`;

export const sumOf = ({ operation, a, b }: Cell): Sum => ({
  kind: 'arithmetic',
  operation,
  a,
  b,
  blank: 'result',
});
