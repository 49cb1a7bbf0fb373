import type { DecimalMark } from '@/lib/questions/decimal-mark';
import type { AnswerKey } from '@/lib/questions/question';
import { numberIn } from '@/lib/questions/written-number';
import { truthOf } from '../answers';
import { Unreadable } from '../errors';
import { unguardCell } from '../export/csv';
import { noteReading } from '../file-numbers';
import { loadPicture } from '../picture';
import { readPrompt } from '../rich-text';
import type { ColumnRole, Draft, ImportOptions, Note, RightAnswerRule } from '../types';
import { answerParts } from './answer-parts';
import { hasHtml, readCell, unlettered, withoutSounds } from './cell';
import { plainWords } from './headings';
import { cellsFor, type Layout } from './layout';
import { rightChoices, STAR } from './right-choice';
import type { Row } from './rows';
import { declaredMark } from './table-numbers';

type Kind = AnswerKey['kind'] | 'tick-many' | 'essay' | 'matching' | 'other';

const KINDS: [Kind, RegExp][] = [
  ['text', /^(text|typed|typing|short ?answer|fill in( the blanks?)?|fib|sa)$/],
  ['number', /^(number|numeric|numerical)$/],
  ['choice', /^(choice|opcion multiple|qcm|multi(ple)? ?choice|mcq?)$/],
  ['true-false', /^(true ?(or )?false|t ?f)$/],
  ['tick-many', /^(checkbox|multi(ple)? (select|answers?|response))$/],
  ['essay', /^(essay|open ended)$/],
  ['matching', /^match(ing)?$/],
  ['other', /^(poll|draw|slide|reorder|word cloud)$/],
];

type Cells = (role: ColumnRole) => string[];

/** What holds for every row of a table. */
export interface Habits {
  layout: Layout;
  rule?: RightAnswerRule;
  /** Whether every answer is true or false. */
  isAllTruths: boolean;
  isHtml?: boolean;
  options: ImportOptions;
  unnumber(prompt: string): string;
}

type MarkedHabits = Habits & { mark: DecimalMark };

export const truthIn = (cell: string): boolean | undefined =>
  /^[tvf]$/i.test(cell) ? !/f/i.test(cell) : truthOf(cell);

function choiceKey(cells: Cells, { layout, rule }: Habits): AnswerKey & { kind: 'choice' } {
  const [answers, listed] = [cells('answer').filter(Boolean), cells('choice')];
  const wrong = cells('wrong').map((text) => ({ text, right: false }));
  if (rule === 'extra' || !listed.some(Boolean)) {
    const others = listed.map((text) => ({ text, right: false }));
    const right = answers.map((text) => ({ text, right: true }));
    return { kind: 'choice', choices: [...right, ...others, ...wrong] };
  }
  const right = (answers.length > 0 ? answers : ['']).flatMap((key) => {
    const found = rightChoices(key, listed, rule);
    if (key && found.length === 0) throw new Unreadable('unknownKey', key);
    return found;
  });
  const bare = rule === 'starred' ? listed.map((text) => text.replace(STAR, '')) : listed;
  const shown = layout.isOwn ? bare : unlettered(bare);
  const choices = shown.map((text, index) => ({ text, right: right.includes(index) }));
  return { kind: 'choice', choices: [...choices, ...wrong] };
}

function impliedKind(cells: Cells, prompt: string, { layout, isAllTruths }: Habits): Kind {
  const has = (role: ColumnRole): boolean => cells(role).some(Boolean);
  const [answer = ''] = cells('answer');
  const pointsAtChoice = layout.columns.includes('choice') && /^[a-f]$/i.test(answer);
  if (isAllTruths && !has('choice') && !has('wrong')) return 'true-false';
  if (has('choice') || has('wrong') || pointsAtChoice) return 'choice';
  if (has('tolerance')) return 'number';
  // In a word list, "vrai, true" is a translation.
  const isStatement = prompt.split(/\s+/).length > 2;
  return isStatement && truthOf(answer) !== undefined ? 'true-false' : 'text';
}

function readNumber(text: string, { layout, mark }: MarkedHabits, note: Note): number {
  // An export that names no mark is from before sets had one, and wrote points.
  const used = layout.isOwn && !declaredMark(layout) ? 'point' : mark;
  const value = numberIn(text, used);
  if (value === undefined) throw new Unreadable('notANumber');
  noteReading(text, used, note);
  return value;
}

function readKey(cells: Cells, prompt: string, habits: MarkedHabits, note: Note): AnswerKey {
  const { layout, options } = habits;
  const [declared = ''] = cells('kind');
  const kind =
    KINDS.find(([, name]) => name.test(plainWords(declared)))?.[0] ??
    impliedKind(cells, prompt, habits);
  const answers = [...cells('answer'), ...cells('accepted')].filter(Boolean);
  const [answer = ''] = answers;
  if (kind === 'essay' || kind === 'matching') throw new Unreadable(kind);
  if (kind === 'other') throw new Unreadable('otherKind', declared);
  if (kind === 'number') {
    const tolerance =
      cells('tolerance')
        .find(Boolean)
        ?.replace(/^(±|\+\/?-)/, '') ?? '0';
    return {
      kind,
      value: readNumber(answer, habits, note),
      tolerance: readNumber(tolerance, habits, note),
    };
  }
  const listed = cells('choice').filter(Boolean);
  // Quizizz lists the accepted answers of a blank in its option columns.
  if (kind === 'text') {
    const whole = listed.length > 0 ? listed : answers;
    return { kind, accepted: [...whole, ...answerParts(whole, options, note)] };
  }
  if (kind === 'true-false' && listed.length === 0) {
    const right = truthIn(answer);
    if (right === undefined) throw new Unreadable('notTrueOrFalse', answer);
    return { kind, right };
  }
  const key = choiceKey(cells, habits);
  if (key.choices.filter(({ right }) => right).length > 1) {
    if (kind === 'tick-many') throw new Unreadable('selectAll');
    if (!layout.isOwn) note('anyRightChoice');
  }
  return key;
}

export function readRow(row: Row, habits: MarkedHabits, note: Note): Draft {
  const { layout } = habits;
  if (row.openQuote) throw new Unreadable('openQuote');
  if (row.joinsLines && !layout.isOwn) note('severalLines');
  if (row.hasCellPicture) throw new Unreadable('pictureInCell');
  const faulty = row.cellFaults?.find(({ column }) => layout.columns[column] !== 'ignore');
  if (faulty) throw new Unreadable(faulty.fault, row.cells[faulty.column]);
  const clean = (cell: string): string =>
    layout.isOwn ? unguardCell(cell) : readCell(cell, note, habits.isHtml);
  const cells: Cells = (role) => cellsFor(row, layout, role).map(clean);
  const source = habits.unnumber(cellsFor(row, layout, 'question').join(''));
  const isHtml = !layout.isOwn && hasHtml(source, habits.isHtml);
  if (isHtml) note('htmlRead');
  const asked = isHtml
    ? readPrompt({ source: withoutSounds(source, note), markup: 'auto' })
    : { prompt: clean(source) };
  const key = readKey(cells, asked.prompt, habits, note);
  const named = cellsFor(row, layout, 'picture').filter(Boolean);
  const beside = row.pictures ?? named.map((name) => loadPicture(name));
  const [picture, another] = asked.picture ? [asked.picture, ...beside] : beside;
  if (another) throw new Unreadable('severalPictures');
  return {
    ...key,
    prompt: asked.prompt,
    feedback: cells('feedback').filter(Boolean).join('\n'),
    object: cells('object').find(Boolean),
    picture,
  };
}
