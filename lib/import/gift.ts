import { DECIMAL_MARKS } from '@/lib/questions/decimal-mark';
import type { AnswerKey } from '@/lib/questions/question';
import {
  choiceKey,
  fullCredit,
  numberKey,
  readSpan,
  shortAnswerKey,
  type Weighted,
  weighted,
} from './answers';
import { CLOZE_GAP, readClozeGap } from './cloze';
import { Unreadable } from './errors';
import { DECIMAL_MARK_COMMENT, type GiftBlock, giftBlocks, unmask } from './gift-blocks';
import {
  type Markup,
  readChoice,
  readFeedback,
  readPrompt,
  type RichText,
  roughText,
} from './rich-text';
import type { Draft, Note, Reading } from './types';

/** Far more than a question can keep, since wrong short answers are dropped. */
const MAX_ANSWERS = 100;
const MARKS =
  /^[ \t]*(::.*::|\$CATEGORY:)|\{\s{0,80}([=~#]|(T|TRUE|F|FALSE)\s*[#}]|\d*:[A-Z_]{2,20}:)/m;
/** Unless they follow a list's separator, or belong to a formula. */
const CLOSING_BRACES = /(?<! [-–=] |[\t,;^_}]|\\[a-z]{1,20})\{[^{}\n]*\}[ \t]*$/m;

export function looksLikeGift(text: string): boolean {
  if (MARKS.test(text)) return true;
  const paragraphs = text.trim().split(/\n\s*\n/);
  const parts = paragraphs.length > 1 ? paragraphs : text.trim().split('\n');
  const asked = parts.filter((part) => !/^\/\/.*$/.test(part));
  return asked.filter((part) => CLOSING_BRACES.test(part)).length > asked.length / 2;
}

function rich(masked: string, inherited: Markup): RichText {
  const text = masked.trim();
  const [tag = '', name] = /^\[(html|plain|markdown|moodle)\]/.exec(text) ?? [];
  const markup = name === 'moodle' ? 'auto' : ((name as Markup | undefined) ?? inherited);
  return { source: unmask(text.slice(tag.length)).trim(), markup };
}

/** Splits before each "=" and "~". What stands before the first counts as marked `unmarked`. */
function weigh(answers: string, unmarked: '=' | '~', note: Note): Weighted[] {
  const marked = /^[=~]/.test(answers) ? answers : unmarked + answers;
  const each = marked.split(/(?=[=~])/, MAX_ANSWERS + 1);
  if (each.length > MAX_ANSWERS) throw new Unreadable('manyAnswers');
  return each.map((answer) => weighted(answer, note));
}

/** With one answer a line, the "=" of "~2+2=5" was not meant to start a right answer "5". */
function refuseStrayEquals(answers: string): void {
  const lines = answers.split('\n').filter((line) => /^\s*[=~]/.test(line) && line.trim());
  const stray = lines.find((line) => line.trim().includes('=', 1));
  if (stray && lines.length > 1) throw new Unreadable('strayEquals', unmask(stray));
}

function readKey(answers: string, markup: Markup, note: Note): AnswerKey {
  if (!answers) throw new Unreadable('essay');
  if (CLOZE_GAP.test(answers))
    return readClozeGap(answers, (text) => readChoice(rich(text, markup)), note);
  if (answers.startsWith('#')) {
    return numberKey(fullCredit(weigh(answers.slice(1).trim(), '=', note), note).map(readSpan));
  }
  if (answers.includes('~')) {
    refuseStrayEquals(answers);
    const choices = weigh(answers, '~', note).map(({ text, percent }) => ({
      text: readChoice(rich(text, markup)),
      percent,
    }));
    return choiceKey(choices, !answers.includes('='), note);
  }
  if (/^=(?!%)/.test(answers) && answers.includes('->')) throw new Unreadable('matching');
  const truth = /^(T|TRUE|F|FALSE)\s*(#|$)/.exec(answers);
  if (truth) {
    if (/#\s*[^#\s]/.test(answers)) note('answerFeedback');
    return { kind: 'true-false', right: answers.startsWith('T') };
  }
  refuseStrayEquals(answers);
  const typed = weigh(answers, '=', note).map(({ text, percent }) => ({
    text: rich(text, markup).source,
    percent,
  }));
  return shortAnswerKey(typed, note);
}

function readQuestion(text: string, object: string | undefined, note: Note): Draft {
  if (!/[{}]/.test(text)) throw new Unreadable('description');
  const parts = /^([^{}]*)\{([^{}]*)\}([^{}]*)$/.exec(text);
  if (!parts) throw new Unreadable(/\}[^{}]*\{\s*[=~#:\d]/.test(text) ? 'severalBlanks' : 'braces');
  const [, before = '', inside = '', after = ''] = parts;
  // Answers in mid-sentence leave a blank. A stray full stop after a finished question does not.
  const isFinished = /[.?!]$/.test(before.trim()) && /^[\s.;"]*$/.test(after);
  const prompt = rich(after.trim() && !isFinished ? `${before}_____${after}` : before, 'auto');
  const feedbackAt = inside.includes('####') ? inside.lastIndexOf('####') : inside.length;
  return {
    ...readKey(inside.slice(0, feedbackAt).trim(), prompt.markup, note),
    ...readPrompt(prompt),
    feedback: readFeedback(rich(inside.slice(feedbackAt + 4), prompt.markup), note),
    object,
  };
}

export function readGift(source: string): Reading {
  const entries = giftBlocks(source).map(({ line, last, text, object }: GiftBlock) => {
    const untitled = text.replace(/^::.*?::/s, '').trim();
    return {
      place: { unit: 'line' as const, number: line, last },
      excerpt: roughText(rich(untitled.split('{')[0] ?? '', 'auto').source),
      read: (note: Note) => readQuestion(untitled, object, note),
    };
  });
  const decimalMark = DECIMAL_MARKS.find((mark) =>
    source.startsWith(`${DECIMAL_MARK_COMMENT} ${mark}`),
  );
  return { format: 'gift', entries, decimalMark };
}
