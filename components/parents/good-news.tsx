import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { unbroken } from '@/components/progress/write-facts';
import { groupBy, sum } from '@/lib/progress/lists';
import { describeFact } from '@/lib/questions/arithmetic';
import type { Week } from '@/lib/store/progress/growth';
import type { PupilProgress } from '@/lib/store/progress/report';

const EXAMPLES = 3;

/** The hardest facts that the pupil knows best, with no two that are one fact turned round. */
function proudestOf({ mastery: { facts, counts } }: PupilProgress): string[] {
  const best = counts.fluent > 0 ? ['fluent'] : ['nearly', 'slow'];
  const hardestFirst = facts
    .filter(({ state }) => best.includes(state))
    .map(describeFact)
    .sort((first, second) => second.size - first.size || first.name.localeCompare(second.name));
  return [...groupBy(hardestFirst, ({ family }) => family).values()]
    .slice(0, EXAMPLES)
    .flatMap(([first]) => (first ? unbroken(first.name) : []));
}

interface Props {
  name: string;
  pupil: PupilProgress;
  weeks: Week[];
}

/** What the child can do, has gained and has put in. It says only what is true and good. */
export function GoodNews({ name, pupil, weeks }: Props): ReactNode {
  const t = useTranslations('parents');
  const format = useFormatter();
  const { fluent, nearly, slow } = pupil.mastery.counts;
  const more = nearly + slow;
  const [first] = weeks;
  const gained = first ? fluent - first.fluent : 0;
  const minutes = Math.round(sum(weeks, ({ playedMs }) => playedMs) / 60_000);
  const examples = proudestOf(pupil);

  function lead(): string {
    if (fluent > 0) return t('knows', { name, fluent, more });
    if (more > 0) return t('canAnswer', { name, more });
    return t(pupil.absence?.kind === 'not-started' ? 'notYet' : 'started', { name });
  }

  const since = first && unbroken(format.dateTime(first.start, { day: 'numeric', month: 'long' }));
  const details = [
    since && gained > 0 && t('gained', { gained, since }),
    examples.length > 0 && t('examples', { facts: format.list(examples, { type: 'disjunction' }) }),
    minutes > 0 && t('effort', { minutes }),
  ].filter(Boolean);
  return (
    <div>
      <p className="sheet-summary">{lead()}</p>
      {details.length > 0 && <p>{details.join(' ')}</p>}
    </div>
  );
}
