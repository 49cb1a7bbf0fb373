import { Unreadable } from './errors';
import { lowered, raised } from './scripts';

const SYMBOLS = new Map<string, string | undefined>(
  `times × div ÷ cdot · pm ± le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ lt < gt > approx ≈ infty ∞ circ ∘
   degree ° angle ∠ triangle △ to → rightarrow → ldots … dots … alpha α beta β gamma γ delta δ
   theta θ lambda λ mu μ pi π rho ρ sigma σ omega ω Delta Δ Sigma Σ Omega Ω square □ % % $ $`
    .split(/\s+/)
    .flatMap((word, index, words) => (index % 2 ? [] : [[`\\${word}`, words[index + 1]] as const])),
);
const LONGEST_FORMULA = 300;
const LAYOUT = /\\(left|right)(\.|\b)|\\displaystyle\b|\\(begin|end)\{equation\*?\}/g;
const TOKENS = /\\text\{[^{}\\$]*\}|\\[a-zA-Z]+|\\?./gsu;
/** What would be read as part of a fraction or a root, if it stood right beside one on a line. */
const BINDS_BEFORE = /[^-+−±×·*=<>≤≥≠≈→([|,;]$/;
const BINDS_AFTER = /^[^-+−±×·*÷:=<>≤≥≠≈→)\]|,;.?]/;

interface Piece {
  kind: 'symbol' | 'words' | 'fraction' | 'root';
  text: string;
}

const grouped = (text: string): string => (/^([\d.]+|\p{L})$/u.test(text) ? text : `(${text})`);

/** Sets the pieces on one line, with the brackets that take the place of their bars. */
function inLine(pieces: Piece[]): string {
  let line = '';
  pieces.forEach(({ kind, text }, index) => {
    const isSeen = (piece: Piece): boolean => piece.text.trim() !== '';
    const [previous, next] = [
      pieces.slice(0, index).findLast(isSeen),
      pieces.slice(index + 1).find(isSeen),
    ];
    const isFollowed = next !== undefined && next.kind !== 'words' && BINDS_AFTER.test(next.text);
    const isPreceded = previous?.kind !== 'words' && BINDS_BEFORE.test(line.trimEnd());
    const [, before, whole] = /^(|.*[^\d.,/√])(\d+) *$/s.exec(line) ?? [];
    if (kind === 'fraction' && before !== undefined && /^\d+\/\d+$/.test(text)) {
      const mixed = `${whole} ${text}`;
      line = before + (isFollowed ? `(${mixed})` : mixed);
    } else if (kind === 'fraction') line += isPreceded || isFollowed ? `(${text})` : text;
    else line += kind === 'root' && isFollowed && next.kind !== 'root' ? `(${text})` : text;
  });
  return line.replace(/\s+/g, ' ').trim();
}

/** School TeX (powers, fractions, roots, common symbols) as text. Anything more is refused. */
export function texToText(tex: string): string {
  const refuse = (): never => {
    throw new Unreadable('formula', tex);
  };
  if (tex.length > LONGEST_FORMULA) refuse();
  const tokens: string[] = tex.replace(LAYOUT, '').match(TOKENS) ?? [];

  function argument(): string {
    while (tokens[0]?.trim() === '') tokens.shift();
    return inLine(nextPieces());
  }

  function script(sign: string): string {
    const text = argument();
    const small = sign === '^' ? raised(text.replace('∘', '°')) : lowered(text);
    return /[_^]/.test(small) ? refuse() : small;
  }

  function nextPieces(): Piece[] {
    const token = tokens.shift() ?? refuse();
    if (token === '{') {
      const group: Piece[] = [];
      while (tokens[0] !== '}') group.push(...nextPieces());
      tokens.shift();
      return group;
    }
    if (/^\\[dt]?frac$/.test(token))
      return [{ kind: 'fraction', text: `${grouped(argument())}/${grouped(argument())}` }];
    if (token === '\\sqrt' && tokens.find((each) => each.trim()) !== '[')
      return [{ kind: 'root', text: `√${grouped(argument())}` }];
    if (token.startsWith('\\text{')) return [{ kind: 'words', text: token.slice(6, -1) }];
    if (/^\\math(rm|bf)$/.test(token)) return nextPieces();
    if (token === '^' || token === '_') return [{ kind: 'symbol', text: script(token) }];
    const text = /^(\\[,;: ]|~)$/.test(token) ? ' ' : (SYMBOLS.get(token) ?? token);
    return /[\\}&]/.test(text) ? refuse() : [{ kind: 'symbol', text }];
  }

  const pieces: Piece[] = [];
  while (tokens.length > 0) pieces.push(...nextPieces());
  return inLine(pieces);
}
