import type { WrittenQuestion } from '@/lib/questions/question';
import { LIMITS, questionFault, tidyQuestion, tidyText } from '@/lib/questions/written';
import { RefusedFile, Unreadable } from './errors';
import { markShownBy, noteReading } from './file-numbers';
import { inOneLanguage } from './languages';
import { pictureType } from './picture';
import type { Entry, ImportOptions, ImportResult, Note, Picture, Reading, Remark } from './types';

/** Leaves room for a full set among many unusable questions. */
export const MAX_ENTRIES = 4 * LIMITS.questions;
const EXCERPT_LENGTH = 80;
/** Letters that could not be read, or UTF-8 that some program has saved again as Windows-1252. */
const LOST_LETTERS = /\ufffd|Ã[¡-º¼]|â€/;
const NAMES_OTHER_CHOICES = /^(both |only )?[A-E](, ?[A-E])* (and|or|&|y|et) [A-E]( only)?\.?$/i;

export function shorten(text: string): string {
  const line = text.slice(0, 10 * EXCERPT_LENGTH).replace(/\s+/g, ' ');
  return tidyText(line.length > EXCERPT_LENGTH ? `${line.slice(0, EXCERPT_LENGTH)}…` : line);
}

export function remark<const Code>(
  about: Omit<Entry, 'read'>,
  code: Code,
  detail = '',
): Remark<Code> {
  return { place: about.place, code, detail: shorten(detail), excerpt: shorten(about.excerpt) };
}

function checked(draft: WrittenQuestion, note: Note): WrittenQuestion {
  const question = tidyQuestion(draft);
  if ((question.feedback ?? '').length > LIMITS.feedback) {
    delete question.feedback;
    note('feedbackDropped');
  }
  const fault = questionFault(question);
  if (fault) throw new Unreadable(fault);
  if (LOST_LETTERS.test(JSON.stringify(question))) throw new Unreadable('lostLetters');
  const choices = question.kind === 'choice' ? question.choices : [];
  const naming = choices.find((choice) => NAMES_OTHER_CHOICES.test(choice.text));
  if (naming) note('namesOtherChoices', naming.text);
  return question;
}

function answerTexts(question: WrittenQuestion): string[] {
  if (question.kind === 'choice') return question.choices.map(({ text }) => text);
  return question.kind === 'text' ? question.accepted : [];
}

/** Reads each entry by itself, so that one bad question never sinks the file. */
export async function collect(
  { entries, numbers, ...reading }: Reading,
  options: ImportOptions,
): Promise<ImportResult> {
  if (entries.length > MAX_ENTRIES) throw new RefusedFile('manyQuestions');
  const known = options.decimalMark ?? reading.decimalMark ?? markShownBy(numbers ?? []);
  const decimalMark = known ?? options.usualDecimalMark ?? 'point';
  const result: ImportResult = {
    questions: [],
    skipped: [],
    notes: [],
    pictures: [],
    ...reading,
    decimalMark,
  };
  const typedAnswers = new Map<Entry, string[]>();
  const pictureIds = new Map<Uint8Array, string>();

  async function keep(bytes: Uint8Array): Promise<string> {
    const known = pictureIds.get(bytes);
    if (known) return known;
    const picture: Picture = { type: await pictureType(bytes), bytes };
    const id = String(result.pictures.push(picture) - 1);
    pictureIds.set(bytes, id);
    return id;
  }

  for (const entry of entries) {
    const notes = new Map<Parameters<Note>[0], string | undefined>();
    const note: Note = (caveat, detail) => notes.set(caveat, detail);
    try {
      const { picture, ...draft } = inOneLanguage(
        entry.read(note, decimalMark),
        options.language,
        note,
      );
      const question = checked({ ...draft, pictureId: picture && 'pending' }, note);
      if (picture) question.pictureId = await keep(picture);
      result.questions.push(question);
      if (question.kind === 'text' && !notes.has('workedOut'))
        typedAnswers.set(entry, question.accepted);
      for (const [caveat, detail] of notes) result.notes.push(remark(entry, caveat, detail));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      result.skipped.push(remark(entry, error.code, error.detail));
    }
    if (result.questions.length > LIMITS.questions) throw new RefusedFile('manyQuestions');
  }
  // A bank's Number questions follow its format, so its texts can settle the mark once they are read.
  if (!known && !numbers)
    result.decimalMark = markShownBy(result.questions.flatMap(answerTexts)) ?? decimalMark;
  for (const [entry, [answer = '']] of typedAnswers) {
    noteReading(answer, result.decimalMark, (caveat, detail) =>
      result.notes.push(remark(entry, caveat, detail)),
    );
  }
  return result;
}
