/** A figure is thin with fewer than these behind it. Nine answers are one round of the maze. */
export const FEWEST_PUPILS = 3;
export const FEWEST_TRIES = 9;

/** What a figure rests on. One pupil's figure gives no count of pupils. */
export interface Evidence {
  pupils?: number;
  answers?: number;
}

export interface Shortage {
  of: keyof Evidence;
  count: number;
}

/** What there is too little of, or null for a solid figure. */
export function shortageIn({ pupils = Infinity, answers = Infinity }: Evidence): Shortage | null {
  if (pupils < FEWEST_PUPILS) return { of: 'pupils', count: pupils };
  return answers < FEWEST_TRIES ? { of: 'answers', count: answers } : null;
}
