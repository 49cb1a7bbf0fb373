import type { ImportOptions, Note } from '../types';

/** Two letters on each side keep "km/h" and "amigo/a" whole. */
const BETWEEN_WORDS = /(?<=[\p{L}\p{M})]{2}) ?[,;/|] ?(?=[\p{L}\p{M}(]{2})/u;
const ASIDE = /(?<=^|\s)\([\p{L}\p{M} .]{2,}\)(?=\s|$)/gu;
const MOST_WORDS_IN_A_PART = 5;

/** "large, huge" and "(to) close" offer several answers, where a sentence with a comma does not. */
function offeredIn(answer: string): string[] {
  const parts = answer.split(BETWEEN_WORDS);
  const isList = parts.every((part) => part.split(' ').length <= MOST_WORDS_IN_A_PART);
  if (!isList || /[.?!]$/.test(answer)) return [];
  return parts
    .flatMap((part) => [part, part.replace(ASIDE, '').trim()])
    .filter((part) => part && part !== answer);
}

/** The parts of some answers that the teacher has chosen to accept too. */
export function answerParts(
  answers: string[],
  { answerSeparator, acceptParts }: ImportOptions,
  note: Note,
): string[] {
  if (acceptParts) return answers.flatMap(offeredIn);
  // Splitting "1/2" or "0,5" would make wrong answers right.
  const worded = answers.filter((text) => !/\d[,./]\d/.test(text));
  if (answerSeparator) return worded.flatMap((text) => text.split(answerSeparator));
  const [only = '', another] = answers;
  if (another === undefined && offeredIn(only).length > 0) note('severalAnswers', only);
  return [];
}
