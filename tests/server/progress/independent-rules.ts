// The rules of docs/progress.md, written again over plain records with none of the product's code.

export interface Typed {
  name: string;
  activity: string;
  /** Such as "3 × 7". */
  fact: string;
  prompt: string;
  typed: string;
  right: boolean;
  try: number;
  firstKeyMs: number;
  lastKeyMs: number;
  at: number;
}

export const STATES = ['Fluent', 'Quick on one day', 'Right but slow', 'Weak', 'Unseen'];

export const total = (numbers: number[]): number => numbers.reduce((sum, each) => sum + each, 0);
export const percent = (share: number): string => `${Math.round(share * 100 + 1e-9)}%`;
export const tenths = (value: number): string => String(Math.round(value * 10 + 1e-9) / 10);
export const rightOf = (tries: Typed[]): Typed[] => tries.filter(({ right }) => right);

export function where<Item extends object>(items: Item[], wanted: Partial<Item>): Item[] {
  return items.filter((item) =>
    Object.entries(wanted).every(([key, value]) => item[key as keyof Item] === value),
  );
}

const quickOnes = (tries: Typed[], limitMs: number): Typed[] =>
  rightOf(tries).filter(({ firstKeyMs }) => firstKeyMs <= limitMs);

/** When these first tries at one fact had first been quick on two days, if ever. */
function wonAt(tries: Typed[], limitMs: number): number {
  const quick = quickOnes(tries, limitMs);
  return quick.find(({ at }) => at - quick[0]!.at >= 12 * 3_600_000)?.at ?? Infinity;
}

export function stateOf(tries: Typed[], limitMs: number): string {
  const lastThree = tries.slice(-3);
  if (tries.length === 0) return 'Unseen';
  if (!tries.at(-1)!.right || where(lastThree, { right: false }).length >= 2) return 'Weak';
  if (wonAt(tries, limitMs) < Infinity && quickOnes(lastThree, limitMs).length > 0) return 'Fluent';
  return quickOnes(tries.slice(-1), limitMs).length > 0 ? 'Quick on one day' : 'Right but slow';
}
