import { Unreadable } from './errors';
import { texToText } from './tex';

/** MathJax's marks, Anki's, and lone dollar signs that no word or price touches. */
const FORMULAS =
  /\\\((.{1,300}?)\\\)|\\\[(.{1,300}?)\\\]|\[\$\$?\](.{1,300}?)\[\/\$\$?\]|\$\$(.{1,300}?)\$\$|(?<![\w$\\])\$([^$\n]{1,300})\$(?![\w$])/gs;
const LEFTOVER_TEX = /\\[([]\s*\\[a-z]|\\(?:[dt]?frac|sqrt|begin)\s*\{|\[(?:la)?tex\]/;

/** Between two dollar signs, "x + 1" is a formula and "5 and 6" is not. */
const isMaths = (text: string): boolean =>
  /\\[a-z]|[_^][{\w]/i.test(text) || !/^\s|\s$|\p{L}{3}| \p{L}{2} /u.test(text);

/** Keeps a formula's digits from joining those before it, as 2 and 1/2 would into 21/2. */
export const setApart = (text: string, before = ''): string =>
  /\d/.test(before.slice(-1)) && /^\d/.test(text) ? ` ${text}` : text;

/** Replaces what an LMS would hand to MathJax. */
export function showFormulas(text: string): string {
  if (!/[\\$[]/.test(text)) return text;
  const parts: string[] = [];
  let end = 0;
  for (const { 0: whole, 5: inDollars, index, ...groups } of text.matchAll(FORMULAS)) {
    if (inDollars && !isMaths(inDollars)) continue;
    const tex = groups[1] ?? groups[2] ?? groups[3] ?? groups[4] ?? inDollars ?? '';
    parts.push(text.slice(end, index), texToText(tex));
    end = index + whole.length;
  }
  const shown = [...parts, text.slice(end)]
    .filter(Boolean)
    .map((part, at, all) => setApart(part, all[at - 1]))
    .join('');
  const leftover = LEFTOVER_TEX.exec(shown);
  if (leftover) throw new Unreadable('formula', shown.slice(leftover.index));
  return shown;
}
