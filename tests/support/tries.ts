import type { FactHistory, Try } from '@/lib/progress/tries';
import type { Fact } from '@/lib/questions/question';

export const DAY = 24 * 60;
export const LIMIT_MS = 3000;

export const quick = (day: number): Try => [day * DAY, 1500, 1, 0];
export const slow = (day: number): Try => [day * DAY, 6000, 1, 0];
export const missed = (day: number): Try => [day * DAY, 1500, 0, 0];

export const times = (a: number, b: number): Fact => ({ skill: 'multiply', item: `${a}-${b}` });

export function historyOf(fact: Fact, tries: Try[]): FactHistory {
  const correct = tries.filter(([, , right]) => right === 1).length;
  return { ...fact, asked: tries.length, correct, tries };
}
