import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { type Absence, type Reason, STALLED_DAYS } from '@/lib/progress/attention';
import { dateOf } from '@/lib/progress/tries';
import { writeQuestion } from '@/lib/questions/arithmetic';
import { unbroken, writeFacts } from './write-facts';

export const DAY = { day: 'numeric', month: 'short' } as const;

export type ShownReason = Reason | Extract<Absence, { kind: 'away' }>;

const b = (headline: ReactNode): ReactNode => <b>{headline}</b>;

/** One plain sentence, with its evidence. */
export function ReasonText({ reason }: { reason: ShownReason }): ReactNode {
  const t = useTranslations('progress.reasons');
  const format = useFormatter();
  const day = (minute: number): string => unbroken(format.dateTime(dateOf(minute), DAY));

  switch (reason.kind) {
    case 'accuracy':
    case 'weak-facts':
      return t.rich(reason.kind, { ...reason, b, facts: writeFacts(reason.facts) || 'none' });
    case 'pattern': {
      const { kind, count, outOf, table, example } = reason.pattern;
      return t.rich('pattern', {
        b,
        habit: t(`habits.${kind}`),
        table: String(table ?? 'none'),
        count,
        outOf,
        example: unbroken(writeQuestion(example.question, example.given)),
        times: example.times,
        since: day(example.minute),
      });
    }
    case 'stalled':
      return t.rich('stalled', { b, tries: reason.tries, days: STALLED_DAYS });
    case 'away':
      return t.rich('away', { b, since: day(reason.since) });
    case 'slow':
    case 'swaps':
      return t.rich(reason.kind, { ...reason, b });
  }
}
