import type { Blank } from '../../question';
import { span } from '../../span';
import type { Skill } from '../skill';
import mistakes from './mistakes';
import {
  expectedNumber,
  givenNumbers,
  hasOneAnswer,
  hasTimesTables,
  LAST_TIMES_TABLE,
  type Operation,
  type Sum,
  terms,
} from './sum';

/** Doubles, fives and facts that follow a rule are easy for their size. */
function sizeOf({ operation, a, b }: Sum): number {
  const followsRule = Math.min(a, b) <= 1 || a === 10 || b === 10;
  const isFives = hasTimesTables(operation) && (a === 5 || b === 5);
  const ease = followsRule ? 0.3 : a === b ? 0.6 : isFives ? 0.8 : 1;
  return (ease * Math.sqrt(Math.max(1, a * b))) / 9;
}

/** An item's key is "A-B", where B is the table, and its forms are the places of the blank. */
export function operationSkill(operation: Operation, sign: string): Skill<Sum> {
  const largestTable = hasTimesTables(operation) ? LAST_TIMES_TABLE : 20;

  // A blank on the right would be the table itself, the same answer all round long, so there the
  // two numbers change places.
  function pose(item: string, blank: Blank): Sum {
    const [other, table] = [parseInt(item), Number(item.slice(item.indexOf('-') + 1))];
    const [a, b] = blank === 'right' ? [table, other] : [other, table];
    return { kind: 'arithmetic', operation, a, b, blank };
  }

  return {
    largestTable,
    items: ({ tables, min, max }) =>
      tables
        .filter((table) => table <= largestTable)
        .flatMap((table) => span(min, Math.min(max, largestTable)).map((a) => `${a}-${table}`)),
    describe(item) {
      const sum = pose(item, 'result');
      const { a, b } = sum;
      const family = `${Math.min(a, b)}-${Math.max(a, b)}`;
      return {
        name: `${terms(sum).left} ${sign} ${b}`,
        row: b,
        column: a,
        size: sizeOf(sum),
        family,
      };
    },
    forms: (item, { blanks }) => blanks.filter((blank) => hasOneAnswer(pose(item, blank))),
    pose,
    identify: ({ a, b, blank }) => ({
      item: blank === 'right' ? `${b}-${a}` : `${a}-${b}`,
      form: blank,
    }),
    show(sum, blank) {
      const shown = { ...terms(sum), [sum.blank]: blank };
      const { table, other } = givenNumbers(sum);
      return {
        text: `${shown.left} ${sign} ${shown.right} = ${shown.result}`,
        terms: shown,
        object: String(other),
        table,
        sign: sum.blank === 'result' ? sign : '',
      };
    },
    answer: (sum) => String(expectedNumber(sum)),
    judge: (sum, typed) => Number(typed) === expectedNumber(sum),
    keys: [],
    mistakes,
  };
}
