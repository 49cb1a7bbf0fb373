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

/** The number that a text answer stands for. Codes such as "007", and "8/2", stand for none. */
function valuesOf(text: string): number[] {
  const spelling = unifySymbols(text);
  if (/^0\d|e/i.test(spelling)) return [];
  return numberReadings(spelling).filter((value) => !spelling.includes('/') || value % 1 !== 0);
}

/** "Write 1/2 as a decimal" and "Simplify 2/4" ask for a form of a number that they give. */
function givesNumber(prompt: string, value: number): boolean {
  const numbers = unifySymbols(prompt).match(/(\d+ )?\d+ ?\/ ?\d+|\d*[.,]?\d+( ?%)?/g) ?? [];
  return numbers.some((text) =>
    numberReadings(text.replace('%', '')).some((given) =>
      isWithin(text.endsWith('%') ? given / 100 : given, Math.abs(value), 0),
    ),
  );
}

function matchesText(accepted: string, typed: string, question: DealtQuestion): boolean {
  const { accentsMatter, prompt } = question;
  if (comparable(accepted, accentsMatter) === comparable(typed, accentsMatter)) return true;
  // An answer such as "1,000" has two values, of which the whole number is far the likelier.
  const value = valuesOf(accepted).pop();
  if (value === undefined || !isExact(value)) return false;
  if (unifySymbols(accepted + typed).includes('/') && givesNumber(prompt, value)) return false;
  return valuesOf(typed).some((number) => isWithin(number, value, 0));
}

const isExact = (value: number): boolean => Math.abs(value) <= Number.MAX_SAFE_INTEGER;

/** `typed` is the typed text, the chosen choice's text, or "true" or "false". */
export function judgeWritten(question: DealtQuestion, typed: string): boolean {
  switch (question.kind) {
    case 'text':
      return question.accepted.some((answer) => matchesText(answer, typed, question));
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
