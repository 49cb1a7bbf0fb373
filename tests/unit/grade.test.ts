import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gradeRounds, gradingSchema, type Tally } from '@/lib/progress/grade';

const round = (credited: number): Tally => ({
  finished: true,
  progress: 1,
  carriesOver: false,
  asked: 10,
  credited,
});
const part = (asked: number, credited = asked): Tally => ({
  finished: true,
  progress: asked / 20,
  carriesOver: true,
  asked,
  credited,
});
const grade = (rounds: Tally[], rule = {}) => gradeRounds(rounds, gradingSchema.parse(rule));

describe('whole rounds', () => {
  it.each([
    [{}, 0.9],
    [{ counted: 'latest' }, 0.4],
    [{ counted: 'mean' }, 0.6],
    [{ measure: 'completion' }, 1],
    [{ requiredRounds: 2 }, 0.7],
    [{ requiredRounds: 2, counted: 'latest' }, 0.65],
    [{ requiredRounds: 4, counted: 'mean' }, 0.45],
    [{ requiredRounds: 4, measure: 'completion' }, 0.75],
  ])('of 5, 9 and 4 in 10 under %j give %d', (rule, expected) => {
    expect(grade([round(5), round(9), round(4)], rule)).toBeCloseTo(expected, 10);
  });

  it('give no grade until one is finished, and 0 for one with nothing right', () => {
    expect(grade([{ ...round(3), progress: 0 }])).toBeNull();
    expect(grade([round(0)])).toBe(0);
  });
});

describe('progress that carries over', () => {
  it('earns full marks over many short games, and little from one', () => {
    expect(grade(Array.from({ length: 20 }, () => part(1)))).toBe(1);
    expect(grade([part(1)])).toBe(0.05);
    expect(grade([part(10, 5), part(10)])).toBe(0.75);
  });

  it.each(['best', 'latest', 'mean'])(
    'loses nothing by playing on, under the %s rule',
    (counted) => {
      expect(grade([part(20), part(2, 0)], { counted })).toBe(1);
    },
  );
});

it.each([
  ['latest', 0.1],
  ['mean', 0.55],
])(
  'counts a game short of a one-game goal only once it ends, under the %s rule',
  (counted, ended) => {
    const short = { ...round(10), progress: 0.1 };
    expect(grade([round(10), { ...short, finished: false }], { counted })).toBe(1);
    expect(grade([round(10), short], { counted })).toBeCloseTo(ended);
  },
);

it('keeps a best grade between 0 and 1, and never lowers it for another whole round', () => {
  const property = fc.property(
    fc.array(fc.nat(10), { minLength: 2 }),
    fc.integer({ min: 1, max: 5 }),
    (marks, requiredRounds) => {
      const rounds = marks.map(round);
      const [before, after] = [rounds.slice(0, -1), rounds].map((played) =>
        grade(played, { requiredRounds })!,
      );
      expect(after).toBeGreaterThanOrEqual(before! - 1e-12);
      expect(after).toBeLessThanOrEqual(1);
    },
  );
  fc.assert(property, { seed: 1 });
});
