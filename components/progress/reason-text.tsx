import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { type Absence, type Reason, STALLED_DAYS } from '@/lib/progress/attention';
import { dateOf } from '@/lib/progress/tries';
import { writeQuestion } from '@/lib/questions/arithmetic';
import { unbroken, writeFacts } from './write-facts';

export const DAY = { day: 'numeric', month: 'short' } as const;

/** One plain sentence, with its evidence. */
export function ReasonText({
  reason,
}: {
  reason: Reason | Extract<Absence, { kind: 'away' }>;
}): ReactNode {
  const t = useTranslations('progress.reasons');
  const format = useFormatter();
  const day = (minute: number): string => unbroken(format.dateTime(dateOf(minute), DAY));

  switch (reason.kind) {
    case 'accuracy':
    case 'weak-facts':
      return t(reason.kind, { ...reason, facts: writeFacts(reason.facts) || 'none' });
    case 'pattern': {
      const { kind, count, outOf, table, example } = reason.pattern;
      return t('pattern', {
        habit: t(`habits.${kind}`),
        table: String(table ?? 'none'),
        count,
        outOf,
        example: unbroken(writeQuestion(example.question, String(example.given))),
        times: example.times,
        since: day(example.minute),
      });
    }
    case 'stalled':
      return t('stalled', { tries: reason.tries, days: STALLED_DAYS });
    case 'away':
      return t('away', { since: day(reason.since) });
    case 'slow':
      return t('slow', reason);
  }
}
