import { stringify } from 'csv-stringify/sync';
import type { DecimalMark } from '@/lib/questions/decimal-mark';
import type { WrittenQuestion } from '@/lib/questions/question';
import { formatNumber } from '@/lib/questions/written-number';
import { DECIMAL_MARK_HEADING } from '../table/headings';

export const EXPORT_HEADINGS = {
  kind: 'Kind',
  prompt: 'Question',
  answer: 'Correct answer',
  tolerance: 'Tolerance',
  feedback: 'Feedback',
  object: 'Maze object',
  picture: 'Picture',
};

/**
 * A spreadsheet would run a cell that starts like a formula, so such a cell gets an apostrophe. So
 * does one that already has apostrophes there, which is what lets the importer undo it exactly.
 */
const guardCell = (text: string): string => text.replace(/^'*[=+\-@＝＋－＠]/, "'$&");
export const unguardCell = (text: string): string => text.replace(/^'('*[=+\-@＝＋－＠])/, '$1');

function answerOf(question: WrittenQuestion, mark: DecimalMark): string {
  switch (question.kind) {
    case 'text':
      return question.accepted[0] ?? '';
    case 'number':
      return formatNumber(question.value, mark);
    case 'true-false':
      return question.right ? 'TRUE' : 'FALSE';
    case 'choice':
      return question.choices
        .flatMap(({ right }, index) => (right ? [String.fromCharCode(65 + index)] : []))
        .join(' ');
  }
}

const alsoAccepted = (question: WrittenQuestion): string[] =>
  question.kind === 'text' ? question.accepted.slice(1) : [];
const choicesOf = (question: WrittenQuestion): string[] =>
  question.kind === 'choice' ? question.choices.map(({ text }) => text) : [];

const csvLine = (cells: string[], { bom = false } = {}): string =>
  stringify([cells], {
    bom,
    record_delimiter: 'windows',
    // An Excel that splits on semicolons must not find a formula in the middle of a cell.
    quoted_match: /[\n\t;]/,
    cast: { string: guardCell },
  });

/** CSV holds no pictures. The cell names one, so that an import lists the question as incomplete. */
export function* csvLines(questions: WrittenQuestion[], mark: DecimalMark): Generator<string> {
  const slots = (listOf: (question: WrittenQuestion) => string[]): number[] => [
    ...Array(Math.max(0, ...questions.map((question) => listOf(question).length))).keys(),
  ];
  const [acceptedSlots, choiceSlots] = [slots(alsoAccepted), slots(choicesOf)];
  const { kind, prompt, answer, tolerance, feedback, object, picture } = EXPORT_HEADINGS;
  const header = [
    ...[kind, prompt, answer],
    ...acceptedSlots.map((slot) => `Also accepted ${slot + 1}`),
    ...choiceSlots.map((slot) => `Choice ${String.fromCharCode(65 + slot)}`),
    ...[tolerance, feedback, object, picture, DECIMAL_MARK_HEADING],
  ];
  yield csvLine(header, { bom: true });
  for (const [index, question] of questions.entries()) {
    yield csvLine([
      ...[question.kind, question.prompt, answerOf(question, mark)],
      ...acceptedSlots.map((slot) => alsoAccepted(question)[slot] ?? ''),
      ...choiceSlots.map((slot) => choicesOf(question)[slot] ?? ''),
      question.kind === 'number' ? formatNumber(question.tolerance, mark) : '',
      question.feedback ?? '',
      question.object ?? '',
      question.pictureId ? `picture ${index + 1}` : '',
      mark,
    ]);
  }
}
