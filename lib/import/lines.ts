import type { Entry } from './types';

export type Line = Omit<Entry, 'read'>;

export const lineAt = (index: number, text: string): Line => ({
  place: { unit: 'line', number: index + 1 },
  excerpt: text,
});

/** Takes some lines out of a text. They leave blank ones, so that the rest keep their numbers. */
export function takeLines(
  text: string,
  isTaken: (line: string) => boolean,
): { taken: Line[]; rest: string } {
  const taken: Line[] = [];
  const kept = text.split('\n').map((line, index) => {
    if (!isTaken(line)) return line;
    taken.push(lineAt(index, line));
    return '';
  });
  return { taken, rest: kept.join('\n') };
}

export const byLine = (a: Line, b: Line): number => a.place.number - b.place.number;
