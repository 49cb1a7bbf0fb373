import type { DealtQuestion, WrittenQuestion } from './question';
import { formatNumber, isWithin, numberReadings, unifySymbols } from './written-number';

/** Latin, Greek and Cyrillic accents and Hebrew and Arabic points. Other marks spell words. */
const ACCENTS = /[\u0300-\u036f\u05b0-\u05bc\u064b-\u0652]/g;
const UNSTROKED: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd' };

/** What is left of an answer once everything that does not matter is gone. */
export function comparable(text: string, accentsMatter: boolean): string {
  const folded = unifySymbols(text)
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replace(/ς/g, 'σ')
    .replace(/œ/g, 'oe')
    .replace(/i\u0307/g, 'i')
    // A space or a caret between digits keeps "1 1/2" from "11/2", and "10^2" from "102".
    .replace(/(\d[ ^])(?=-?\d)|[ ^]/g, '$1')
    .normalize('NFD');
  if (accentsMatter) return folded;
  // Only after a letter, because "≠" decomposes into "=" and a mark.
  return folded
    .replace(/\p{L}\p{M}+/gu, (letter) => letter.replace(ACCENTS, ''))
    .replace(/[øłđ]/g, (letter) => UNSTROKED[letter] ?? letter);
}

/**
 * A text answer such as "0.5" also takes "0,5" and ".50". Fractions and codes such as "007" stay
 * text, or "Write 1/2 as a decimal" could be answered with "1/2".
 */
function decimalReadings(text: string): number[] {
  const spelling = unifySymbols(text);
  return /^0\d|[/e]/i.test(spelling) ? [] : numberReadings(spelling);
}

function matchesText(accepted: string, typed: string, accentsMatter: boolean): boolean {
  if (comparable(accepted, accentsMatter) === comparable(typed, accentsMatter)) return true;
  const values = decimalReadings(accepted);
  // An answer such as "1,000" has two values, of which the whole number is far the likelier.
  const value = values[values.length - 1];
  return value !== undefined && isExact(value) && decimalReadings(typed).includes(value);
}

const isExact = (value: number): boolean => Math.abs(value) <= Number.MAX_SAFE_INTEGER;

/** `typed` is the typed text, the chosen choice's text, or "true" or "false". */
export function judgeWritten(question: DealtQuestion, typed: string): boolean {
  switch (question.kind) {
    case 'text':
      return question.accepted.some((answer) => matchesText(answer, typed, question.accentsMatter));
    case 'number':
      return numberReadings(typed).some((number) =>
        isWithin(number, question.value, question.tolerance),
      );
    case 'choice':
      // Exactly, because choices may differ in nothing but case or an accent.
      return question.choices.some((choice) => choice.right && choice.text === typed);
    case 'true-false':
      return typed === String(question.right);
  }
}

/** The right answer as pupils and reports show it. Giving it back is always judged right. */
export function shownAnswer(question: WrittenQuestion): string {
  switch (question.kind) {
    case 'text':
      return question.accepted[0] ?? '';
    case 'number':
      return formatNumber(question.value);
    case 'choice':
      return question.choices.find((choice) => choice.right)?.text ?? '';
    case 'true-false':
      return String(question.right);
  }
}
