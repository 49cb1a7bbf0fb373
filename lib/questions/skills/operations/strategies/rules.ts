import type { Line, Picture } from '../../hint';
import { frames, jumpsTo } from './adding';
import { example, type Labels, step, type Strategy, sumOf, type Task } from './strategy';

/** The sum itself, as dots. */
export function dotsOf({ sum, join, whole, given, answer }: Task): Picture {
  const [larger, smaller] = [Math.max(sum.a, sum.b), Math.min(sum.a, sum.b)];
  if (join === 'add') return given === null ? frames(larger, smaller) : frames(answer, 0, given);
  const count = given ?? larger;
  return { kind: 'groups', size: count && whole / count, parts: [{ count, tone: 'start' }] };
}

/** For the smallest answers, which any other fact of their kind would give away. */
export function counting(task: Task): Strategy {
  const { join, given, answer } = task;
  const key = given === null ? 'all' : join === 'add' ? 'left' : 'each';
  return {
    support: null,
    lines: [{ key: `count.${key}` }],
    steps: () => [{ key: `counted.${key}`, values: { count: answer } }],
    picture: () => dotsOf(task),
  };
}

/** What 0 or 1 does to a number, with a smaller number for an example. */
export function rules(task: Task): Strategy[] {
  const { sum, join, given } = task;
  const [larger, by] = [Math.max(sum.a, sum.b), Math.min(sum.a, sum.b)];
  const moves = join === 'add' && by === 1;
  const key = moves ? (given === null ? 'next' : 'before') : `same.${join}`;
  const rule: Line = { key, values: { by } };
  const picture = (labels: Labels): Picture => {
    if (!moves) return dotsOf(task);
    return given === null ? jumpsTo(labels, larger, [1]) : jumpsTo(labels, task.whole, [-1]);
  };
  return [3, 2, 5, 1, 0].map((other) => {
    const [a, b] = sum.b === by ? [other, by] : [by, other];
    const inverse = join === 'add' ? 'subtract' : 'divide';
    // 8 − ? = 7 and 8 ÷ ? = 8 have no example, so what is taken away is always the 0 or the 1.
    const isUndone = given !== null && (moves || sum.operation === inverse);
    const support = isUndone ? sumOf(inverse, other, by) : sumOf(join, a, b);
    return {
      support,
      lines: [rule, example(support)],
      steps: () => [rule, step(support)],
      picture,
    };
  });
}
