import { describe, expect, it } from 'vitest';
import { sittingOf } from '@/lib/progress/sitting';
import { DAY_MINUTES, type FactHistory } from '@/lib/progress/tries';
import { factsInRange } from '@/lib/questions/deal';
import { DEFAULT_SOURCE } from '@/lib/questions/source';

const ELEVENS = factsInRange({ ...DEFAULT_SOURCE, tables: [11] });
const OTHERS = factsInRange(DEFAULT_SOURCE);
const YESTERDAY = DAY_MINUTES;

const tried = (right: 0 | 1) => (fact: (typeof OTHERS)[number]) =>
  ({ ...fact, asked: 1, correct: right, tries: [[YESTERDAY, 2500, right, 0]] }) as FactHistory;

/** Four of the elevens were missed yesterday, among some misses and 30 right answers elsewhere. */
function unseenAdmitted(otherMisses: number, placedAt: number): number {
  const histories = [
    ...ELEVENS.slice(0, 4).map(tried(0)),
    ...OTHERS.slice(0, 30).map(tried(1)),
    ...OTHERS.slice(30, 30 + otherMisses).map(tried(0)),
  ];
  const pupil = { histories, limitMs: 3000, placedAt };
  const { needs } = sittingOf({ facts: ELEVENS, presumed: [] }, pupil, YESTERDAY + DAY_MINUTES);
  expect(needs.filter(({ group }) => group === 'missed')).toHaveLength(4);
  return needs.filter(({ group }) => group === 'unmet').length;
}

describe('beside four of yesterday’s misses', () => {
  it('a pupil who is doing well gets four new facts', () => {
    expect(unseenAdmitted(0, 0)).toBe(4);
  });

  it('one who has been missing much gets none', () => {
    expect(unseenAdmitted(20, 0)).toBe(0);
  });

  it('nobody gets any if those misses were in the placement, which taught nothing', () => {
    expect(unseenAdmitted(0, YESTERDAY)).toBe(0);
  });
});
