export type Weakness =
  'neighbouring-sevens' | 'reversed-digits' | 'adds-instead' | 'hard-tables' | 'swaps-coordinates';

export interface MadeUpPupil {
  name: string;
  /** At 0 a pupil knows next to nothing, and at 1 nearly every fact by heart. */
  skill: number;
  /** How much practice helps. At 0 the pupil has stalled. */
  learning: number;
  /** Multiplies every thinking time. */
  slowness: number;
  /** The share of lessons attended. */
  attendance: number;
  weakness?: Weakness;
  /** The week after which this pupil no longer plays. */
  lastWeek?: number;
}

const usual = { learning: 1, slowness: 1, attendance: 0.9 };

export const PUPILS: MadeUpPupil[] = [
  { ...usual, name: 'Amara', skill: 0.9, slowness: 0.8 },
  { ...usual, name: 'Ben', skill: 0.55, weakness: 'neighbouring-sevens' },
  { ...usual, name: 'Chloé', skill: 0.65 },
  { ...usual, name: 'Dev', skill: 0.6, weakness: 'reversed-digits' },
  { ...usual, name: 'Elif', skill: 0.3, learning: 1.8, attendance: 1 },
  { ...usual, name: 'Finn', skill: 0.4, weakness: 'adds-instead' },
  { ...usual, name: 'Grace', skill: 0.85, slowness: 2.6 },
  { ...usual, name: 'Hugo', skill: 0.35, learning: 0 },
  { ...usual, name: 'Inés', skill: 0.7, weakness: 'swaps-coordinates' },
  { ...usual, name: 'Jamal', skill: 0.65, weakness: 'neighbouring-sevens' },
  { ...usual, name: 'Keiko', skill: 1, slowness: 0.75 },
  { ...usual, name: 'Liam', skill: 0.5, lastWeek: 3 },
  { ...usual, name: 'Maya', skill: 0.6, weakness: 'hard-tables' },
  { ...usual, name: 'Noor', skill: 0.5, learning: 1.4 },
  { ...usual, name: 'Oscar', skill: 0.5, attendance: 0 },
  { ...usual, name: 'Priya', skill: 0.8 },
  { ...usual, name: 'Quinn', skill: 0.45, attendance: 0.4 },
  { ...usual, name: 'Rosa', skill: 0.5, weakness: 'neighbouring-sevens' },
  { ...usual, name: 'Sami', skill: 0.55, slowness: 1.3, weakness: 'swaps-coordinates' },
  { ...usual, name: 'Tariq', skill: 0.75, slowness: 0.9 },
  { ...usual, name: 'Uma', skill: 0.45, weakness: 'reversed-digits' },
  { ...usual, name: 'Viktor', skill: 0.65, slowness: 2, learning: 0.6 },
  { ...usual, name: 'Wen', skill: 0.7, learning: 1.3 },
  { ...usual, name: 'Zara', skill: 0.2, slowness: 1.3, weakness: 'hard-tables' },
];
