/** A share runs from 0 to 1, and a time is in milliseconds. */
export type Unit = 'count' | 'share' | 'time';

export type FigureFormat = (value: number | null, unit: Unit) => string;

const NO_FIGURE = '–';
const SHOWN_IN_SECONDS_BELOW = 120;

/** How every report writes its figures: "1,204", "89%", "2.4 s", "3 min 5 s". */
export function figureFormat(locale: string): FigureFormat {
  const number = new Intl.NumberFormat(locale, { maximumFractionDigits: 1 });
  const percent = new Intl.NumberFormat(locale, { style: 'percent' });

  function time(milliseconds: number): string {
    const seconds = Math.round(milliseconds / 1000);
    if (seconds < SHOWN_IN_SECONDS_BELOW) return `${number.format(milliseconds / 1000)}\u00a0s`;
    const minutes = `${number.format(Math.floor(seconds / 60))}\u00a0min`;
    return seconds % 60 === 0 ? minutes : `${minutes} ${seconds % 60}\u00a0s`;
  }

  const formats = { count: number.format, share: percent.format, time };
  return (value, unit) => (value === null ? NO_FIGURE : formats[unit](value));
}

export function shareOf(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}
