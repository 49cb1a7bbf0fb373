import { Parser } from 'htmlparser2';
import { Unreadable } from './errors';
import { texToText } from './formula';
import { lowered, raised } from './scripts';

const words = (list: string): Set<string> => new Set(list.split(' '));
const BLOCKS = words('p div li tr ul ol dl dt dd table pre blockquote hr h1 h2 h3 h4 h5 h6');
const UNSEEN = words('script style head title template noscript');
const MEDIA = words('audio video iframe object embed svg canvas');
const MEDIA_LINK = /^(@@PLUGINFILE@@|(\$|%24)IMS)|\.(mp[34]|m4[av]|og[gv]|wav|webm|mov)(\?|$)/i;
const MAX_DEPTH = 100;
/** Stands for a block's edge, so that neighbouring edges make one line break. */
const EDGE = '\u2029';

interface OpenElement {
  name: string;
  style: string;
  text: string;
  children: number;
}

function styled({ name, style, text }: OpenElement, parent: OpenElement): string {
  if (UNSEEN.has(name) || /display:\s*none/.test(style)) return '';
  if (name === 'br') return '\n';
  if (name === 'td' || name === 'th') return parent.children++ ? ` | ${text}` : text;
  if (name === 'li') {
    const marker = parent.name === 'ol' ? `${++parent.children}.` : '•';
    return `${EDGE}${marker} ${text.trim()}${EDGE}`;
  }
  if (BLOCKS.has(name)) return EDGE + text + EDGE;
  if (!text.trim()) return text;
  if (name === 'sup' || /vertical-align:\s*super/.test(style)) return raised(text);
  if (name === 'sub' || /vertical-align:\s*sub/.test(style)) return lowered(text);
  // "What is the underlined word?" has to stay answerable.
  if (name === 'u' || (name === 'span' && /underline/.test(style))) return `_${text}_`;
  if (name === 's' || name === 'del' || name === 'strike') return `~${text}~`;
  return text;
}

function joinLines(text: string): string {
  const lines = text.split(EDGE).flatMap((block) => (block.trim() ? block.split('\n') : []));
  return lines
    .map((line) => line.replace(/ +/g, ' ').replace(/^ /, '').trimEnd())
    .filter(Boolean)
    .join('\n');
}

/** Plain text that keeps the meaning of the markup, and the sources of its pictures. */
export function htmlToText(html: string): { text: string; pictures: string[] } {
  const root: OpenElement = { name: '', style: '', text: '', children: 0 };
  const open = [root];
  const current = (): OpenElement => open.at(-1) ?? root;
  const pictures: string[] = [];
  new Parser({
    onopentag(name, attributes) {
      if (open.length > MAX_DEPTH) throw new Unreadable('damaged');
      if (name === 'math') throw new Unreadable('formula', 'MathML');
      const { href = '', src = '', style = '', alt = '' } = attributes;
      if (MEDIA.has(name) || (name === 'a' && MEDIA_LINK.test(href))) throw new Unreadable('media');
      // Canvas stores a formula as a picture on its own server, with the TeX beside it.
      const isFormula = attributes.class?.includes('equation_image');
      if (isFormula)
        current().text += texToText(attributes['data-equation-content'] ?? (alt || '\\'));
      else if (name === 'img') pictures.push(src);
      open.push({ name, style, text: '', children: 0 });
    },
    ontext(text) {
      const keepsLayout = open.some(({ name }) => name === 'pre');
      current().text += keepsLayout
        ? text.replace(/^ +/gm, (indent) => '\u00a0'.repeat(indent.length))
        : text.replace(/\s+/g, ' ');
    },
    onclosetag(name) {
      // A tag that the end of the text cuts short is closed without ever having been opened.
      if (current().name !== name) return;
      const element = open.pop() ?? root;
      current().text += styled(element, current());
    },
  }).end(html);
  return { text: joinLines(root.text), pictures };
}
