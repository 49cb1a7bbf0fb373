import fc from 'fast-check';
import { expect, test } from 'vitest';
import { thinTries } from '@/lib/progress/history';
import { factState, fluentSince } from '@/lib/progress/mastery';
import type { Try } from '@/lib/progress/tries';

test('a summary stays short, and reads as the whole history would under any limit', () => {
  const step = fc.tuple(fc.nat(900), fc.integer({ min: 1, max: 40 }), fc.constantFrom(0, 1, 1));
  const property = fc.property(fc.array(step, { minLength: 60, maxLength: 60 }), (steps) => {
    let minute = 0;
    const whole = steps.map(([waited, ms, right]): Try => [(minute += waited), ms, right, 0]);
    let kept: Try[] = [];
    for (let from = 0; from < whole.length; from += 4) {
      kept = thinTries([...kept, ...whole.slice(from, from + 4)]);
    }
    const readings = (tries: Try[]): unknown[] =>
      Array.from({ length: 41 }, (_, limit) => [
        factState(tries, limit),
        fluentSince(tries, limit),
      ]);
    expect(readings(kept)).toEqual(readings(whole));
    expect(kept).toEqual(thinTries(whole));
    expect(kept.length).toBeLessThan(30);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
