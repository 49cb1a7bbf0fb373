import type { ArithmeticQuestion, Blank, Fact, Operation } from './question';

export const SIGNS: Record<Operation, string> = {
  add: '+',
  subtract: '−',
  multiply: '×',
  divide: '÷',
};

/** The three numbers of "left sign right = result". */
export function terms({ operation, a, b }: Fact): Record<Blank, number> {
  switch (operation) {
    case 'add':
      return { left: a, right: b, result: a + b };
    case 'subtract':
      return { left: a + b, right: b, result: a };
    case 'multiply':
      return { left: a, right: b, result: a * b };
    case 'divide':
      return { left: a * b, right: b, result: a };
  }
}

export function expectedNumber(question: ArithmeticQuestion): number {
  return terms(question)[question.blank];
}

/** Such as "7 × 8 = ?". */
export function writeQuestion(question: ArithmeticQuestion, blankText = '?'): string {
  const shown = { ...terms(question), [question.blank]: blankText };
  const { left, right, result } = shown;
  return `${left} ${SIGNS[question.operation]} ${right} = ${result}`;
}

/** Such as "7 × 8". */
export function writeFact(fact: Fact): string {
  const { left, right } = terms(fact);
  return `${left} ${SIGNS[fact.operation]} ${right}`;
}

/** False for a division by zero, and for the likes of 0 × ? = 0 and 0 ÷ ? = 0. */
export function hasOneAnswer({ operation, a, b, blank }: ArithmeticQuestion): boolean {
  if (operation === 'add' || operation === 'subtract') return true;
  if (blank === 'right' && a === 0) return false;
  return b !== 0 || (operation === 'multiply' && blank !== 'left');
}

export function largestOperand(operation: Operation): number {
  return operation === 'add' || operation === 'subtract' ? 20 : 12;
}

/**
 * Asks a fact whose table is `b`. A blank on the right would be the table itself, the same answer
 * all round long, so there the two numbers change places.
 */
export function poseFact({ operation, a, b }: Fact, blank: Blank): ArithmeticQuestion {
  const [first, second] = blank === 'right' ? [b, a] : [a, b];
  return { kind: 'arithmetic', operation, a: first, b: second, blank };
}

/** Undoes `poseFact`. */
export function dealtFact({ operation, a, b, blank }: ArithmeticQuestion): Fact {
  return blank === 'right' ? { operation, a: b, b: a } : { operation, a, b };
}

/** The two numbers that a posed question shows: its table, and the one that varies. */
export function givenNumbers(question: ArithmeticQuestion): { table: number; other: number } {
  const { left, result } = terms(question);
  const { operation, a, b, blank } = question;
  if (blank !== 'right') return { table: b, other: blank === 'result' ? left : result };
  return { table: a, other: operation === 'add' || operation === 'multiply' ? result : left };
}
