/** Latin, Greek and Cyrillic accents and Hebrew and Arabic points. Other marks spell words. */
const ACCENTS = /[\u0300-\u036f\u05b0-\u05bc\u064b-\u0652]/g;
const UNSTROKED: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd' };

export function foldCase(text: string): string {
  return text
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replace(/ς/g, 'σ')
    .replace(/œ/g, 'oe')
    .replace(/i\u0307/g, 'i');
}

export function foldAccents(text: string, accentsMatter: boolean): string {
  const folded = text.normalize('NFD');
  if (accentsMatter) return folded;
  // Only after a letter, because "≠" decomposes into "=" and a mark.
  return folded
    .replace(/\p{L}\p{M}+/gu, (letter) => letter.replace(ACCENTS, ''))
    .replace(/[øłđ]/g, (letter) => UNSTROKED[letter] ?? letter);
}
