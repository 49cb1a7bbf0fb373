import { groupBy, sum } from '../lists';

/** As many as one teacher can get round to. */
const MOST_GROUPS = 4;

interface Climbing {
  /** The place of their rung on the ladder. */
  height: number;
}

const meanHeight = (group: Climbing[]): number => sum(group, ({ height }) => height) / group.length;

/** Ward's measure of how much less alike two groups' pupils would be as one. */
function costOfJoining(lower: Climbing[], upper: Climbing[]): number {
  const weight = (lower.length * upper.length) / (lower.length + upper.length);
  return weight * (meanHeight(upper) - meanHeight(lower)) ** 2;
}

/** Pupils on the same or nearby rungs, the lowest first. */
export function teachingGroups<Pupil extends Climbing>(pupils: readonly Pupil[]): Pupil[][] {
  const lowestFirst = [...pupils].sort((first, second) => first.height - second.height);
  const groups = [...groupBy(lowestFirst, ({ height }) => height).values()];
  while (groups.length > MOST_GROUPS) {
    const costs = groups.slice(1).map((upper, at) => costOfJoining(groups[at] ?? [], upper));
    const at = costs.indexOf(Math.min(...costs));
    groups.splice(at, 2, groups.slice(at, at + 2).flat());
  }
  return groups;
}
