import fc from 'fast-check';
import { expect, test } from 'vitest';
import { teachingGroups } from '@/lib/progress/ladder/teaching-groups';

const heightsOf = (heights: number[]) =>
  teachingGroups(heights.map((height) => ({ height }))).map((group) =>
    group.map(({ height }) => height),
  );

test('a class is split where its gaps are', () => {
  expect(heightsOf([20, 0, 7, 1, 8, 13, 7, 21, 14, 6])).toEqual([
    [0, 1],
    [6, 7, 7, 8],
    [13, 14],
    [20, 21],
  ]);
});

test('everyone is in one of at most four groups, in order, and no rung is split', () => {
  const property = fc.property(fc.array(fc.nat(29), { maxLength: 40 }), (heights) => {
    const groups = heightsOf(heights);
    expect(groups.flat()).toEqual([...heights].sort((a, b) => a - b));
    expect(groups).toHaveLength(Math.min(4, new Set(heights).size));
    groups.slice(1).forEach(([lowest], at) => expect(lowest).toBeGreaterThan(groups[at]!.at(-1)!));
  });
  fc.assert(property, { seed: 1984 });
});
