import type { ColumnRole } from '../types';
import type { Row } from './rows';

const HEADER_SEARCH_ROWS = 30;
const LONGEST_HEADING = 200;

const ANSWER = '(answer|ans|response|respuesta|resposta|reponse|antwort)s?';
const OPTION = `(${ANSWER}|(answer )?(option|choice)|opcion|opcao|alternativa|choix|proposition)`;
const RIGHT = '(correct|right|correct[ao]|corret[ao]|certa|correcte|bonne|richtige?)';
const WRONG = '(wrong|incorrect|incorrect[ao]|incorret[ao]|errada|falsa|mauvaise|fausse|falsche)';
const NUMBERED = '( ?\\d+| [a-l])';

/** Tried in order, against a heading without its case, accents, punctuation and bracketed notes. */
const HEADINGS = (
  [
    ['ignore', '(question |q )?(#|n|no|nr|num|number|numero|id)|(time|tiempo|temps|tempo)( .*)?'],
    ['ignore', 'points?|marks?|puntos|category|topic|tags?|difficulty|level|unit|lesson|tema'],
    ['kind', '(question )?(type|kind)|tipo( de pregunta)?|type de question'],
    [
      'question',
      '(question|pregunta|pergunta)s?( text| stem)?|q|prompt|stem|problem|statement|clue',
    ],
    ['question', 'questao|enunciado|enonce|frage|terms?|words?|front|termino|palabra|terme|mot'],
    ['tolerance', 'tolerance|tolerancia|margin( of error)?'],
    ['feedback', '(general )?feedback|(answer )?explanation|explicacion|explication|retroaction'],
    ['object', '(maze )?object|emoji|objeto|objet'],
    ['picture', '(question )?(image|picture|photo|imagen|imagem|imaxe|img)( link| url| file)?'],
    [
      'accepted',
      `(also accepted|also accept|(alternat(iv)?e|accepted|other) ${ANSWER})${NUMBERED}?`,
    ],
    ['wrong', `(${WRONG}( ${OPTION})?|${OPTION} ${WRONG}|distract[oe]u?r)s?${NUMBERED}?`],
    ['answer', `(${RIGHT}( ${OPTION})?|${OPTION} ${RIGHT})( letter| number| index)?${NUMBERED}?`],
    ['answer', `${ANSWER}|(answer )?key|solution|solucion|gabarito|back|meaning|significado`],
    ['answer', 'definitions?|definicion|translation|traduccion|traduction'],
    ['choice', `(${OPTION}|opt)${NUMBERED}|[acor]\\d|[a-f]`],
  ] satisfies [ColumnRole, string][]
).map(([role, pattern]) => ({ role, pattern: new RegExp(`^(?:${pattern})$`) }));

export function plainWords(text: string): string {
  return text
    .slice(0, LONGEST_HEADING)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|\(s\)/gu, '')
    .replace(/([([]| [-–] ).*/s, '')
    .replace(/#(?= ?\d)|[^\p{L}\d#]+/gu, ' ')
    .replace(/ +/g, ' ')
    .trim();
}

export function roleOf(heading: string): ColumnRole | undefined {
  const words = plainWords(heading);
  return HEADINGS.find(({ pattern }) => pattern.test(words))?.role;
}

/** "Question, A" heads a list of answers, and "Question, A, B" a list of choices. */
export function rolesOf(header: Row): (ColumnRole | undefined)[] {
  const roles = header.cells.map(roleOf);
  const isAlone =
    !roles.includes('answer') && roles.filter((role) => role === 'choice').length === 1;
  return roles.map((role) => (isAlone && role === 'choice' ? 'answer' : role));
}

export function findHeader(rows: Row[]): Row | undefined {
  return rows.slice(0, HEADER_SEARCH_ROWS).find((row) => {
    const roles = rolesOf(row);
    return roles.includes('question') && (roles.includes('answer') || roles.includes('choice'));
  });
}

const LANGUAGES = [
  /^(english|ingles|anglais|englisch)$/,
  /^(spanish|espanol|espagnol|spanisch)$/,
  /^(french|frances|francais|franzosisch)$/,
  /^(german|aleman|allemand|deutsch)$/,
  /^(italian|italiano|italien)$/,
  /^(portuguese|portugues|portugais)$/,
  /^(latin|latein)$/,
];

/** "Spanish, English" is a header, while "español, Spanish" is a word to learn. */
export function namesTwoLanguages(row: Row): boolean {
  const named = row.cells
    .filter(Boolean)
    .map((cell) => LANGUAGES.findIndex((language) => language.test(plainWords(cell))));
  return named.length === 2 && !named.includes(-1) && named[0] !== named[1];
}

/** The templates of Kahoot, Blooket and Quizizz give the right answer as the number of a choice. */
export function isQuizTemplate(header: Row): boolean {
  const line = header.cells.join('|').toLowerCase();
  return (
    /correct answer\(s\)/.test(line) ||
    /question text.*question type.*option 1.*correct/s.test(line)
  );
}

/** The place that "Option 3" or "C" claims among the choices, counted from 0. */
export function choicePlace(heading: string): number | undefined {
  const [, number, letter] = /(?:(\d\d?)|(?:^| )([a-l]))$/.exec(plainWords(heading)) ?? [];
  if (letter) return letter.charCodeAt(0) - 'a'.charCodeAt(0);
  return Number(number) > 0 ? Number(number) - 1 : undefined;
}
