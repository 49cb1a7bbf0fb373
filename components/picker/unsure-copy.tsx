'use client';

import { lazy, type ReactNode, Suspense } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '@/components/launch/teacher-api';
import type { Choice } from '@/lib/store/lti/choices';

// Few reports need the picker's code.
const CopyChoices = lazy(async () => ({ default: (await import('./copy-choices')).CopyChoices }));

interface Props {
  activityId: string;
  version: string;
  choices: Choice[];
}

export function UnsureCopy({ activityId: id, version: basedOn, choices }: Props): ReactNode {
  const t = useTranslations('copies');
  async function settle(revisionId: string): Promise<void> {
    const request = { param: { id }, query: { basedOn }, json: { revisionId } };
    await api.assign.activities[':id'].original.$post(request);
    // A reload keeps the scroll position, and the question that filled it is gone.
    scrollTo(0, 0);
    location.reload();
  }
  return (
    <section className="notice warn stack no-print" aria-labelledby="unsure-copy">
      <h2 id="unsure-copy">{t('heading')}</h2>
      <p>{t('why')}</p>
      <Suspense>
        <CopyChoices choices={choices} onChoose={settle} />
      </Suspense>
    </section>
  );
}
