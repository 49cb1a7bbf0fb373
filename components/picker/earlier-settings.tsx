import { parseResponse } from 'hono/client';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '@/components/launch/teacher-api';
import { NotLoaded } from '@/components/sets/not-loaded';
import { useLoaded } from '@/components/sets/use-loaded';
import type { Choice } from '@/lib/store/lti/choices';
import { CopyChoices } from './copy-choices';

const loadOffers = (): Promise<Choice[]> => parseResponse(api.assign.offers.$get());

async function takeOffer(revisionId: string): Promise<void> {
  const placed = await parseResponse(api.assign.offers.$post({ json: { revisionId } }));
  location.replace(placed.location);
}

/** For a link with no settings that may be the copy of one. */
export function EarlierSettings(): ReactNode {
  const t = useTranslations('copies');
  const offers = useLoaded(loadOffers);
  return (
    <details className="card">
      <summary>{t('earlier')}</summary>
      <NotLoaded loaded={offers} />
      {offers.value && <CopyChoices choices={offers.value} onChoose={takeOffer} />}
    </details>
  );
}
