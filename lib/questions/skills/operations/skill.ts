import { expectedNumber, givenNumbers, SIGNS, terms, writeQuestion } from '../../arithmetic';
import type { Operation } from '../../question';
import type { Skill } from '../skill';

export function operationSkill(operation: Operation): Skill {
  return {
    show(sum, blank) {
      const { table, other } = givenNumbers(sum);
      return {
        text: writeQuestion(sum, blank),
        terms: { ...terms(sum), [sum.blank]: blank },
        object: String(other),
        table,
        sign: sum.blank === 'result' ? SIGNS[operation] : '',
      };
    },
    answer: (sum) => String(expectedNumber(sum)),
    judge: (sum, typed) => Number(typed) === expectedNumber(sum),
    keys: [],
  };
}
