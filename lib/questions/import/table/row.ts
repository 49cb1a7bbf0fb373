import { unguardCell } from '../../export/csv';
import type { AnswerKey } from '../../question';
import { readNumber, truthOf } from '../answers';
import { Unreadable } from '../errors';
import { showFormulas } from '../formula';
import { loadPicture } from '../picture';
import type { ColumnRole, Draft, Note, RightAnswerRule } from '../types';
import { plainWords } from './headings';
import { cellsFor, type Layout } from './layout';
import { rightChoices } from './right-choice';
import type { Row } from './rows';

type Kind = AnswerKey['kind'] | 'tick-many' | 'essay' | 'matching' | 'other';

const KINDS: [Kind, RegExp][] = [
  ['text', /^(text|typed|typing|short ?answer|fill in( the blanks?)?|fib|sa)$/],
  ['number', /^(number|numeric|numerical)$/],
  ['choice', /^(choice|multi(ple)? ?choice|mcq?)$/],
  ['true-false', /^(true ?(or )?false|t ?f)$/],
  ['tick-many', /^(checkbox|multi(ple)? (select|answers?|response))$/],
  ['essay', /^(essay|open ended)$/],
  ['matching', /^match(ing)?$/],
  ['other', /^(poll|draw|slide|reorder|word cloud)$/],
];

type Cells = (role: ColumnRole) => string[];

function choiceKey(
  cells: Cells,
  rule: RightAnswerRule | undefined,
): AnswerKey & { kind: 'choice' } {
  const [answers, listed] = [cells('answer').filter(Boolean), cells('choice')];
  const wrong = cells('wrong').map((text) => ({ text, right: false }));
  if (!listed.some(Boolean)) {
    return {
      kind: 'choice',
      choices: [...answers.map((text) => ({ text, right: true })), ...wrong],
    };
  }
  const right = (answers.length > 0 ? answers : ['']).flatMap((key) => {
    const found = rightChoices(key, listed, rule);
    if (key && found.length === 0) throw new Unreadable('unknownKey', key);
    return found;
  });
  const choices = listed.map((text, index) => ({ text, right: right.includes(index) }));
  return { kind: 'choice', choices: [...choices, ...wrong] };
}

function impliedKind(cells: Cells, layout: Layout): Kind {
  const has = (role: ColumnRole): boolean => cells(role).some(Boolean);
  const [answer = '', prompt = ''] = [cells('answer')[0], cells('question')[0]];
  const pointsAtChoice = layout.columns.includes('choice') && /^[a-f]$/i.test(answer);
  if (has('choice') || has('wrong') || pointsAtChoice) return 'choice';
  if (has('tolerance')) return 'number';
  // In a word list, "vrai, true" is a translation.
  const isStatement = prompt.split(/\s+/).length > 2;
  return isStatement && truthOf(answer) !== undefined ? 'true-false' : 'text';
}

function readKey(
  cells: Cells,
  layout: Layout,
  rule: RightAnswerRule | undefined,
  note: Note,
): AnswerKey {
  const [declared = ''] = cells('kind');
  const kind =
    KINDS.find(([, name]) => name.test(plainWords(declared)))?.[0] ?? impliedKind(cells, layout);
  const answers = [...cells('answer'), ...cells('accepted')].filter(Boolean);
  const [answer = ''] = answers;
  if (kind === 'essay' || kind === 'matching') throw new Unreadable(kind);
  if (kind === 'other') throw new Unreadable('otherKind', declared);
  if (kind === 'number') {
    const tolerance =
      cells('tolerance')
        .find(Boolean)
        ?.replace(/^(±|\+\/?-)/, '') ?? '0';
    return { kind, value: readNumber(answer), tolerance: readNumber(tolerance) };
  }
  const listed = cells('choice').filter(Boolean);
  // Quizizz lists the accepted answers of a blank in its option columns.
  if (kind === 'text') return { kind, accepted: listed.length > 0 ? listed : answers };
  if (kind === 'true-false' && listed.length === 0) {
    const right = /^[tvf]$/i.test(answer) ? !/f/i.test(answer) : truthOf(answer);
    if (right === undefined) throw new Unreadable('notTrueOrFalse', answer);
    return { kind, right };
  }
  const key = choiceKey(cells, rule);
  if (key.choices.filter(({ right }) => right).length > 1) {
    if (kind === 'tick-many') throw new Unreadable('selectAll');
    if (!layout.isOwn) note('anyRightChoice');
  }
  return key;
}

export function readRow(
  row: Row,
  layout: Layout,
  rule: RightAnswerRule | undefined,
  note: Note,
): Draft {
  if (row.openQuote) throw new Unreadable('openQuote');
  const faulty = row.cellFaults?.find(({ column }) => layout.columns[column] !== 'ignore');
  if (faulty) throw new Unreadable(faulty.fault, row.cells[faulty.column]);
  const clean = layout.isOwn ? unguardCell : showFormulas;
  const cells: Cells = (role) => cellsFor(row, layout, role).map(clean);
  const key = readKey(cells, layout, rule, note);
  const named = cellsFor(row, layout, 'picture').filter(Boolean);
  const [picture, another] = row.pictures ?? named.map((source) => loadPicture(source));
  if (another) throw new Unreadable('severalPictures');
  return {
    ...key,
    prompt: cells('question').join(''),
    feedback: cells('feedback').filter(Boolean).join('\n'),
    object: cells('object').find(Boolean),
    picture,
  };
}
