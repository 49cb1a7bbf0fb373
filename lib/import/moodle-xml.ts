import type { AnswerKey } from '@/lib/questions/question';
import {
  choiceKey,
  fullCredit,
  numberKey,
  readNumber,
  shortAnswerKey,
  truthOf,
  type Weighted,
} from './answers';
import { Unreadable } from './errors';
import { fromBase64 } from './picture';
import {
  type Markup,
  readChoice,
  readFeedback,
  readPrompt,
  type RichText,
  roughText,
} from './rich-text';
import type { Draft, Note, Reading, SkipReason } from './types';
import { child, children, descendants, textOf, type XmlElement } from './xml';

const MARKUPS = new Map<string | undefined, Markup>([
  ['html', 'html'],
  ['plain_text', 'text'],
  ['markdown', 'markdown'],
  ['moodle_auto_format', 'auto'],
]);

const UNSUPPORTED = new Map<string, SkipReason>([
  ['essay', 'essay'],
  ['matching', 'matching'],
  ['match', 'matching'],
  ['cloze', 'severalBlanks'],
  ['multianswer', 'severalBlanks'],
  ['description', 'description'],
]);

function rich(element: XmlElement | undefined, inherited: Markup): RichText {
  // Tags outside CDATA have become elements, and their words would go missing.
  if (child(element, 'text')?.children.length) throw new Unreadable('damaged');
  const markup = MARKUPS.get(element?.attributes.format) ?? inherited;
  return { source: textOf(element, 'text'), markup };
}

const percentOf = (answer: XmlElement): number => Number(answer.attributes.fraction ?? 0);

function readKey(question: XmlElement, markup: Markup, note: Note): AnswerKey {
  const answers = children(question, 'answer');
  const weigh = (read: (text: RichText) => string): Weighted[] =>
    answers.map((answer) => ({ text: read(rich(answer, markup)), percent: percentOf(answer) }));
  const asTyped = ({ source }: RichText): string => source;
  if (answers.some((answer) => textOf(child(answer, 'feedback'), 'text'))) note('answerFeedback');
  const kind = question.attributes.type ?? '';
  switch (kind) {
    case 'multichoice':
      return choiceKey(weigh(readChoice), /^(false|0)$/.test(textOf(question, 'single')), note);
    case 'shortanswer':
      if (textOf(question, 'usecase') === '1') note('caseIgnored');
      return shortAnswerKey(weigh(asTyped), note);
    case 'truefalse': {
      const position = answers.findIndex((answer) => percentOf(answer) >= 100);
      if (position < 0) throw new Unreadable('noAnswer');
      // Where the two answers are not named, Moodle takes the first for "true".
      const right = truthOf(textOf(answers[position], 'text')) ?? position === 0;
      return { kind: 'true-false', right };
    }
    case 'numerical': {
      if (descendants(question, 'unit').length > 0) note('unitsIgnored');
      fullCredit(weigh(asTyped), note);
      const spans = answers
        .filter((answer) => percentOf(answer) >= 100)
        .map((answer) => ({
          value: readNumber(textOf(answer, 'text') || answer.text),
          tolerance: readNumber(textOf(answer, 'tolerance') || '0'),
        }));
      return numberKey(spans);
    }
    default:
      throw new Unreadable(UNSUPPORTED.get(kind) ?? 'otherKind', kind);
  }
}

function readQuestion(question: XmlElement, note: Note): Draft {
  if (question.damaged) throw new Unreadable('damaged');
  const element = child(question, 'questiontext');
  const text = rich(element, 'html');
  const key = readKey(question, text.markup, note);
  const prompt = readPrompt(text, (path) => {
    const file = children(element, 'file').find(
      ({ attributes }) => `${attributes.path ?? '/'}${attributes.name}` === `/${path}`,
    );
    return file && fromBase64(file.text);
  });
  // Before Moodle 2 a question's picture stood beside its text.
  const [oldName, oldPicture] = [textOf(question, 'image'), textOf(question, 'image_base64')];
  if (oldName && !oldPicture) throw new Unreadable('missingPicture', oldName);
  if (oldPicture && prompt.picture) throw new Unreadable('severalPictures');
  if (oldPicture) prompt.picture = fromBase64(oldPicture);
  const feedback = readFeedback(rich(child(question, 'generalfeedback'), text.markup), note);
  return { ...key, ...prompt, feedback };
}

export function readMoodleXml(document: XmlElement): Reading {
  const entries = descendants(document, 'question')
    .filter((question) => question.attributes.type !== 'category')
    .map((question) => ({
      place: { unit: 'line' as const, number: question.line },
      excerpt: roughText(textOf(child(question, 'questiontext'), 'text')),
      read: (note: Note) => readQuestion(question, note),
    }));
  return { format: 'moodle-xml', entries };
}
