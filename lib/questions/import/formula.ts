import { Unreadable } from './errors';
import { lowered, raised } from './scripts';

const SYMBOLS = new Map(
  `times × div ÷ cdot · pm ± le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ lt < gt > approx ≈ infty ∞ circ °
   degree ° angle ∠ triangle △ to → rightarrow → ldots … dots … alpha α beta β gamma γ delta δ
   theta θ lambda λ mu μ pi π rho ρ sigma σ omega ω Delta Δ Sigma Σ Omega Ω square □`
    .split(/\s+/)
    .flatMap((word, index, words) => (index % 2 ? [] : [[word, words[index + 1]] as const])),
);
const LONGEST_FORMULA = 300;
const FORMULAS = /\\\((.{1,300}?)\\\)|\\\[(.{1,300}?)\\\]|\$\$(.{1,300}?)\$\$/gs;
const LEFTOVER_TEX = /\\[([]\s*\\[a-z]|\\(?:[dt]?frac|sqrt|begin)\s*\{|\[tex\]/;

const grouped = (text: string): string =>
  /^([\d.]+|\p{L})$/u.test(text.trim()) ? text.trim() : `(${text.trim()})`;

function fraction(before: string, top: string, bottom: string, after: string): string {
  const plain = `${grouped(top)}/${grouped(bottom)}`;
  const isMixedNumber = /\d/.test(before) && /^\d+\/\d+$/.test(plain) && !after;
  if (isMixedNumber) return `${before} ${plain}`;
  return before || after ? `${before}(${plain})${after}` : plain;
}

/** School TeX (powers, fractions, roots, common symbols) as text. Anything more is refused. */
export function texToText(tex: string): string {
  if (tex.length > LONGEST_FORMULA) throw new Unreadable('formula', tex);
  let text = tex
    .replace(/\\(left|right|displaystyle)\b/g, '')
    .replace(/\\[,;: ]/g, ' ')
    .replace(/\\([%$])/g, '$1')
    .replace(/\\([a-zA-Z]+)/g, (command, name: string) => SYMBOLS.get(name) ?? command);
  // Innermost groups first, until nothing changes.
  for (let previous = ''; previous !== text;) {
    previous = text;
    text = text
      .replace(/\\(?:text|mathrm|mathbf)\{([^{}\\]*)\}/g, '$1')
      .replace(/\\sqrt\{([^{}\\]*)\}/g, (_, inner: string) => `√${grouped(inner)}`)
      .replace(
        /([\p{L}\d)÷/]? ?)\\[dt]?frac\{([^{}\\]*)\}\{([^{}\\]*)\}( ?[\p{L}\d(^])?/gu,
        (_, before: string, top: string, bottom: string, after: string | undefined) =>
          (before === ' ' ? ' ' : '') + fraction(before.trim(), top, bottom, after ?? ''),
      )
      .replace(/([_^])(?:\{([^{}\\]*)\}|([^{}\\(\s]))/g, (whole, sign, group, single) => {
        const small = (sign === '^' ? raised : lowered)(String(group ?? single));
        return /[_^]/.test(small) ? whole : small;
      });
  }
  if (/[\\{}_^&]/.test(text)) throw new Unreadable('formula', tex);
  return text.trim();
}

/** Replaces what an LMS would hand to MathJax. */
export function showFormulas(text: string): string {
  const shown = text.replace(FORMULAS, (_, inline, block, dollars) =>
    texToText(String(inline ?? block ?? dollars)),
  );
  const leftover = LEFTOVER_TEX.exec(shown);
  if (leftover) throw new Unreadable('formula', shown.slice(leftover.index));
  return shown;
}
