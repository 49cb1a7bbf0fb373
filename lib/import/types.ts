import type { DecimalMark } from '@/lib/questions/decimal-mark';
import type { WrittenQuestion } from '@/lib/questions/question';
import type messages from '@/messages/en/import.json';

export const TEXT_FORMATS = ['table', 'gift', 'aiken'] as const;
type Format = (typeof TEXT_FORMATS)[number] | 'xlsx' | 'moodle-xml' | 'qti';

export const COLUMN_ROLES = [
  'ignore',
  'question',
  'answer',
  'accepted',
  'choice',
  'wrong',
  'feedback',
  'tolerance',
  'object',
  'picture',
  'kind',
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** How a table marks the right one of its choices without a column for that. */
export const UNKEYED_RULES = ['first', 'last', 'starred'] as const;
/** How to take a column of right answers. With "extra", the choices are only the wrong ones. */
export const KEYED_RULES = ['text', 'number', 'number-from-0', 'extra'] as const;
export const RIGHT_ANSWER_RULES = [...UNKEYED_RULES, ...KEYED_RULES] as const;
export type RightAnswerRule = (typeof RIGHT_ANSWER_RULES)[number];

export const WESTERN = 'windows-1252';

/** What spreadsheets write when they are not asked for Unicode. */
export const ENCODINGS = [
  WESTERN,
  'macroman',
  'cp850',
  'windows-1250',
  'windows-1251',
  'windows-1253',
  'windows-1254',
  'windows-1255',
  'windows-1256',
  'windows-1257',
  'cp874',
  'cp932',
  'cp949',
  'gb18030',
  'big5',
] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** The teacher's replies to what a file leaves open. */
export interface ImportOptions {
  fileName?: string;
  format?: (typeof TEXT_FORMATS)[number];
  encoding?: Encoding;
  separator?: string;
  rowSeparator?: string;
  /** What stands between the accepted answers in one cell. */
  answerSeparator?: string;
  /** Accepts each word of an answer such as "large, huge". */
  acceptParts?: boolean;
  sheet?: string;
  /** 0 when there is none. */
  headerRow?: number;
  columns?: ColumnRole[];
  rightAnswer?: RightAnswerRule;
  decimalMark?: DecimalMark;
  /** For a file that does not show its own: that of the teacher's language, or of their set. */
  usualDecimalMark?: DecimalMark;
  /** The teacher's, for questions that are written in several. */
  language?: string;
}

// The codes are the names of their messages, so none can lack its words.

/** What the teacher must settle before any question is read. */
export type Ask = keyof typeof messages.asks;
/** Why a whole file is turned away. */
export type FileFault = keyof typeof messages.errors;
/** Why one question is left out. */
export type SkipReason = keyof typeof messages.reasons;
/** Something that was read differently from how its author may expect. */
export type Caveat = keyof typeof messages.caveats;

interface Place {
  unit: 'line' | 'row' | 'sheet';
  number: number;
  /** The last line of something that runs over several. */
  last?: number;
  /** The quiz within a zip. */
  part?: string;
}

export interface Remark<Code> {
  place: Place;
  code: Code;
  detail: string;
  /** The start of the question, to know it by. */
  excerpt: string;
}

export interface Picture {
  type: string;
  bytes: Uint8Array;
}

/** How a table was understood, for the teacher to check and correct. */
export interface TableView {
  separator?: string;
  sheet?: string;
  sheets: string[];
  headerRow: number;
  columns: ColumnRole[];
  rightAnswer?: RightAnswerRule;
  topRows: { number: number; cells: string[] }[];
}

export interface ImportPreview {
  format: Format;
  questions: WrittenQuestion[];
  skipped: Remark<SkipReason>[];
  notes: Remark<Caveat>[];
  /** How the questions write numbers. */
  decimalMark: DecimalMark;
  ask?: Ask;
  /** The likely replies, when `ask` is for the separator. */
  separators?: string[];
  /** Of a text file that is not in Unicode. */
  encoding?: Encoding;
  table?: TableView;
}

/** Until the pictures are stored, a question's `pictureId` is an index into `pictures`. */
export type ImportResult = ImportPreview & { pictures: Picture[] };

export type Draft = WrittenQuestion & { picture?: Uint8Array };
export type Note = (caveat: Caveat, detail?: string) => void;

/** One would-be question. `read` throws `Unreadable`, which costs only this entry. */
export interface Entry {
  place: Place;
  excerpt: string;
  read(note: Note, mark: DecimalMark): Draft;
}

/** What the reader of each format returns. */
export type Reading = Pick<ImportPreview, 'format'> &
  Partial<Omit<ImportPreview, 'questions'>> & {
    entries: Entry[];
    /** Texts that may show the decimal mark, from a reader whose entries need it. */
    numbers?: string[];
  };
