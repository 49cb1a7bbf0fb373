import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { countStates, type MappedFact } from '@/lib/progress/fact-map';
import { writeFact } from '@/lib/questions/arithmetic';
import type { Fact } from '@/lib/questions/question';
import { FactGrids } from './fact-grids';
import { StateLegend, StateMark } from './state-mark';

interface Props {
  facts: MappedFact[];
  /** Left out on paper. */
  pathOf?: (fact: Fact) => string;
  /** Shown under the key. */
  children: ReactNode;
}

export function PupilMap({ facts, pathOf, children }: Props): ReactNode {
  const t = useTranslations('progress.states');
  const skills = useTranslations('skills');
  const counts = countStates(facts);
  return (
    <FactGrids
      facts={facts}
      t={skills}
      cell={(fact) => (
        <StateMark
          state={fact.state}
          label={`${writeFact(fact)}: ${t(fact.state)}`}
          href={pathOf?.(fact)}
        />
      )}
    >
      <StateLegend facts={facts} describe={(state) => `${t(state)} (${counts[state]})`} />
      {children}
    </FactGrids>
  );
}
