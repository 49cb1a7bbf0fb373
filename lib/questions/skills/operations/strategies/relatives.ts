import type { Picture } from '../../hint';
import type { Sum } from '../sum';
import { type Labels, type Strategy, sumOf, type Task, unsolved } from './strategy';

export function familyOf({ sum, join, whole, given }: Task, { told, asked }: Labels): Picture {
  const part = (number: number): string => (given === null ? told(number) : asked(number));
  const isFirstGiven = sum.blank === 'right';
  return {
    kind: 'family',
    sign: join === 'add' ? '+' : '×',
    whole: (given === null ? asked : told)(whole),
    parts: isFirstGiven ? [told(sum.a), part(sum.b)] : [part(sum.a), told(sum.b)],
  };
}

/** The fact turned round, or the one that it undoes. The answer's place in it is left blank. */
export function relatives(task: Task): Strategy[] {
  const { sum, join, given } = task;
  const [asItIs, turned] = [sumOf(join, sum.a, sum.b), sumOf(join, sum.b, sum.a)];
  const isUndoing = sum.operation !== join;
  if (!isUndoing && (given !== null || sum.a === sum.b)) return [];
  return (isUndoing ? [asItIs, turned] : [turned]).map((support) => {
    const blank = given === null ? 'result' : support.b === given ? 'left' : 'right';
    const fact = unsolved({ ...support, blank } satisfies Sum);
    return {
      support,
      isRelative: true,
      lines: [{ key: isUndoing ? 'family' : 'turned', values: { fact } }],
      steps: () => [],
      picture: (labels) => familyOf(task, labels),
    };
  });
}
