import type { ReactNode } from 'react';
import type { Point } from '@/lib/games/hurkle/field';

const COATS = [5, 4, 1, 2, 7, 6, 3];
const FUR =
  'M32 14q6-3 9 2 7-1 8 5 6 2 5 8 5 5 1 10 1 7-5 8-2 6-9 5-4 4-9 2-5 2-9-2-7 1-9-5-6-1-5-8-4-5 1-10-1-6 5-8 1-6 8-5 3-5 9-2z';
const LEGS = 'M17 47l-6 9h-3M23 50l-3 9h-3M29 52l-1 8h-2M47 47l6 9h3M41 50l3 9h3M35 52l1 8h2';

const HATS = [
  'M23 17l-1-11 6 5 4-8 4 8 6-5-1 11z',
  'M25 16l7-15 7 15q-7 3-14 0z',
  'M21 18v-3h5V3h12v12h5v3z',
  'M32 13L22 7v12zl10-6v12z',
  'M32 15V9q-9 1-9-6 8-1 9 6 1-8 9-6 0 7-9 6z',
  'M22 18a10 10 0 0 1 20-2h7v2z',
  'M32 1l3 6 6 1-4.5 4 1 6-5.5-3-5.5 3 1-6L23 8l6-1z',
  'M26 17v-5a4 4 0 0 1 0-8 7 5 0 0 1 12 0 4 4 0 0 1 0 8v5z',
];
const NAMES = [
  'Zuzu',
  'Fizz',
  'Bop',
  'Tiko',
  'Lulu',
  'Nim',
  'Wumble',
  'Koko',
  'Zig',
  'Mimo',
  'Puff',
];

export interface Hurkle {
  name: string;
  coat: string;
  hat: string;
  hatColour: string;
}

function nth<Item>(items: Item[], index: number): Item {
  return items[Math.abs(index) % items.length] as Item;
}

/** The hiding place picks the hat, so that no two rounds’ collections look alike. */
export function hurkleAt({ x, y }: Point, huntIndex: number): Hurkle {
  return {
    name: nth(NAMES, huntIndex),
    coat: `var(--candy-${nth(COATS, huntIndex)})`,
    hat: nth(HATS, x + 3 * y),
    hatColour: `var(--candy-${nth(COATS, huntIndex + 1 + Math.abs((x + y) % 6))})`,
  };
}

interface CreatureProps {
  hurkle: Hurkle;
  /** One that got away winks and sticks out its tongue. */
  cheeky?: boolean;
}

/** A hurkle, six legs and all, drawn in a square of side 64. */
export function Creature({ hurkle: { coat, hat, hatColour }, cheeky }: CreatureProps): ReactNode {
  return (
    <g stroke="var(--ink)" strokeWidth="2" strokeLinecap="round" strokeLinejoin="round">
      <path d={`${LEGS}M22 18q-1-8-8-9M42 18q1-8 8-9`} fill="none" stroke="var(--text)" />
      <circle cx="12" cy="9" r="4" fill="var(--token)" />
      <circle cx="52" cy="9" r="4" fill="var(--token)" />
      <path d={FUR} fill={coat} />
      <path d={hat} fill={hatColour} />
      <path d="M14 39h4M46 39h4" stroke="#ff6f91" strokeWidth="5" />
      <circle cx="24" cy="29" r="7" fill="#fff" />
      <circle cx="25" cy="30" r="2.6" fill="var(--ink)" />
      {cheeky ? (
        <>
          <path d="M45 26l-9 4 9 3M24 41q8 4 16 0" fill="none" />
          <path d="M29 43v3a4 4 0 0 0 8 0v-3z" fill="#ff6f91" />
        </>
      ) : (
        <>
          <circle cx="40" cy="29" r="7" fill="#fff" />
          <circle cx="39" cy="30" r="2.6" fill="var(--ink)" />
          <path d="M24 40h16q-1 9-8 9t-8-9z" fill="var(--ink)" />
          <path d="M29 41v2.5h2.5V41z" fill="#fff" stroke="#fff" strokeWidth="1" />
          <path d="M30 47.5h4" stroke="#ff6f91" strokeWidth="2.5" />
        </>
      )}
    </g>
  );
}
