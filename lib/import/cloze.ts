import type { AnswerKey } from '@/lib/questions/question';
import { choiceKey, fullCredit, numberKey, readSpan, shortAnswerKey, weighted } from './answers';
import { Unreadable } from './errors';
import type { Note } from './types';

/** How a gap of Moodle's Cloze questions starts, as in {1:SHORTANSWER:=56}. */
export const CLOZE_GAP = /^\d*:([A-Z_]{2,20}):/;

/** Unlike in GIFT, only a "~" parts the answers, and a "=" just marks a right one. */
export function readClozeGap(gap: string, asText: (text: string) => string, note: Note): AnswerKey {
  const [start = '', kind = ''] = CLOZE_GAP.exec(gap) ?? [];
  const answers = gap
    .slice(start.length)
    .split('~')
    .filter((answer) => answer.trim())
    .map((answer) => weighted(answer.trim(), note));
  if (/^(NM|NUMERICAL)$/.test(kind)) return numberKey(fullCredit(answers, note).map(readSpan));
  const worded = answers.map(({ text, percent }) => ({ text: asText(text), percent }));
  if (/^(MC|MULTICHOICE|MR|MULTIRESPONSE)/.test(kind))
    return choiceKey(worded, /^(MR|MULTIR)/.test(kind), note);
  if (!/^(SA|MW|SHORTANSWER)/.test(kind)) throw new Unreadable('otherKind', kind);
  if (kind.endsWith('C')) note('caseIgnored');
  return shortAnswerKey(worded, note);
}
