import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findPatterns, type Mistake } from '@/lib/progress/patterns';
import { mistakeKind } from '@/lib/questions/arithmetic';

const oneOver = ([a, b]: readonly [number, number], minute: number): Mistake => ({
  question: { kind: 'arithmetic', operation: 'multiply', a, b, blank: 'result' },
  given: String(a * b + 1),
  minute,
});

it('backs a pattern in one table with an example and a count from that table', () => {
  const fact = fc.tuple(fc.integer({ min: 6, max: 9 }), fc.constantFrom(8, 8, 8, 7));
  let tablesNamed = 0;
  const property = fc.property(fc.array(fact, { minLength: 6, maxLength: 20 }), (facts) => {
    const made = facts.map(oneOver);
    for (const { table, kind, count, example } of findPatterns(made)) {
      if (table === null) continue;
      tablesNamed++;
      const inTable = made.filter(
        ({ question, given }) =>
          [question.a, question.b].includes(table) && mistakeKind(question, given) === kind,
      );
      expect([example.question.a, example.question.b]).toContain(table);
      expect(count).toBe(inTable.length);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
  expect(tablesNamed).toBeGreaterThan(50);
});
