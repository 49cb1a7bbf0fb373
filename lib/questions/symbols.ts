const RAISED = /[⁰¹²³⁴-ⁿⁱʰʲʳʷʸˡˢˣᵃᵇᵈᵉᵍᵏᵐᵒᵖᵗᵘᵛᶜᶠᶻ]+/g;
/** Raised letters that end 2nd, 1er, XIXe or Mme, and the charge of an ion. None is a power. */
const NO_POWER = /^(st|nd|rd|th|e|[eoa]s|er|re|o|me|lle|\d?[+−])$/;

/**
 * One spelling for what keyboards and word processors write in several. NFKC alone would turn
 * 1½ into 11/2 and 10² into 102.
 */
export function unifySymbols(text: string): string {
  return text
    .replace(/[¼-¾⅐-⅞]/g, ' $&')
    .replace(/[⁺⁻]?[⁰¹²³⁴-⁹]+/g, '^$&')
    .replace(/[‘’‚‛´`ʼ′]/g, "'")
    .replace(/[“”„‟«»″]/g, '"')
    .normalize('NFKC')
    .replace(/[\u2010-\u2015−]/g, '-')
    .replace(/⁄/g, '/')
    .replace(/[\u00ad\u200b-\u200f\u2060]|\ufe0f/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Unicode keeps each script's digits in a run of ten, from zero. */
function latinDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

function power(raised: string): string {
  const plain = raised.normalize('NFKC');
  return NO_POWER.test(plain) ? plain : `^(${plain})`;
}

/** Maths as a Latin keyboard types it, whichever keyboard or program it came from. */
export function plainMaths(text: string): string {
  return (
    unifySymbols(text.replace(RAISED, power).replace(/(\d)(?=[₀-₉])/g, '$1_'))
      .replace(/[^\P{Nd}0-9]/gu, latinDigit)
      // Japanese keyboards type these for a minus, a point and a comma. After kana, ー is a letter.
      .replace(/(^|[^\u3040-\u30ff])ー/g, '$1-')
      .replace(/(\d)。(?=\d)/g, '$1.')
      .replace(/[、،]/g, ',')
      .replace(/\^ ?\((-?(?:\d+|\p{L}))\)(?!\d)/gu, '^$1')
  );
}
