import { describe, expect, it } from 'vitest';
import { steps, traces } from '@/scripts/progress/learners';
import { PUPILS, simulateYear } from '@/scripts/progress/school-year';
import { questionsNeeded } from '@/scripts/progress/simulation';

describe.each(Object.entries({ steps, traces }))('simulated pupils (%s)', (_, model) => {
  const needed = (way: 'uniform' | 'adaptive' | 'daily', pupils = 15) =>
    questionsNeeded(model, 0.5, way, { pupils });
  const uniform = needed('uniform');

  it('need half the questions to be reported fluent under adaptive practice', () => {
    expect(needed('adaptive').onReport / uniform.onReport).toBeLessThanOrEqual(0.5);
  });

  it('need half the questions to have the facts by heart under daily practice', () => {
    expect(needed('daily', 9).inMemory / uniform.inMemory).toBeLessThanOrEqual(0.5);
  });

  it('climb the ladder in a year with no teacher, and are mostly right', () => {
    const year = simulateYear(model, PUPILS.weak, { order: 'england', year: 3 }, 'pupil 0');
    expect(year.firstRung).toBeLessThan(15);
    expect(year.lastRung).toBeGreaterThan(25);
    expect(year.byHeartAfter).toBeGreaterThan(year.byHeartBefore + 0.4);
    for (const share of [year.rightClimbing, year.rightAllYear]) {
      expect(share).toBeGreaterThanOrEqual(0.75);
      expect(share).toBeLessThanOrEqual(0.95);
    }
  });
});
