export const DECIMAL_MARKS = ['point', 'comma'] as const;
/** How a set writes numbers: 1,234.5 or 1.234,5. */
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

export const NUMBER_EXAMPLES: Record<DecimalMark, string> = { point: '1,234.5', comma: '1.234,5' };

/** Regions differ within a language: Spain writes a comma, and Mexico a point. */
export const decimalMarkOf = (locale: string): DecimalMark =>
  (0.5).toLocaleString(locale, { numberingSystem: 'latn' }).includes(',') ? 'comma' : 'point';

/** Turns 1,234.5 into 1.234,5, and back. */
export const swapMarks = (text: string): string =>
  text.replace(/[.,](?=\d)/g, (mark) => (mark === '.' ? ',' : '.'));
