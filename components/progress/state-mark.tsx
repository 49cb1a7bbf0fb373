import type { ReactNode } from 'react';
import type { FactState } from '@/lib/progress/mastery';

const MARKS: Record<FactState, string> = {
  fluent: '★',
  nearly: '☆',
  slow: '✓',
  weak: '!',
  inferred: '≈',
  unseen: '·',
};

/** For a parent, to whom a “!” would read as a scolding. */
const GENTLE_MARKS = { ...MARKS, weak: '○' };

interface Props {
  state: FactState;
  /** Without one, the mark only decorates the words beside it. */
  label?: string;
  href?: string;
  isGentle?: boolean;
  /** Whether the state rests on a single answer. */
  isThin?: boolean;
}

export function StateMark({ state, label, href, isGentle, isThin }: Props): ReactNode {
  const Tag = href ? 'a' : 'span';
  const role = label && !href ? 'img' : undefined;
  return (
    <Tag
      className={`fact-cell ${state}${isThin ? ' thin' : ''}`}
      href={href}
      role={role}
      title={label}
      aria-label={label}
      aria-hidden={!label}
    >
      {(isGentle ? GENTLE_MARKS : MARKS)[state]}
    </Tag>
  );
}

interface LegendProps {
  /** Those on the map. Only a placement infers any, so most keys need no such mark. */
  facts: readonly { state: FactState }[];
  describe(state: FactState): string;
  isGentle?: boolean;
}

export function StateLegend({ facts, describe, isGentle }: LegendProps): ReactNode {
  const hasInferred = facts.some(({ state }) => state === 'inferred');
  const states = (Object.keys(MARKS) as FactState[]).filter(
    (state) => state !== 'inferred' || hasInferred,
  );
  return (
    <ul className="plain-list fact-legend">
      {states.map((state) => (
        <li key={state}>
          <StateMark state={state} isGentle={isGentle} />
          {describe(state)}
        </li>
      ))}
    </ul>
  );
}
