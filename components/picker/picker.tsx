'use client';

import { parseResponse } from 'hono/client';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslations } from 'use-intl';
import { InFrame } from '@/components/launch/in-frame';
import { pageToken } from '@/components/launch/page-token';
import { SessionWatch } from '@/components/launch/session-watch';
import { api } from '@/components/launch/teacher-api';
import { DisplayMenu } from '@/components/ui/display-menu';
import { MessagePage } from '@/components/ui/message-page';
import type { ActivityPlan } from '@/lib/progress/activity-plan';
import { EarlierSettings } from './earlier-settings';
import { useLmsForm } from './lms-form';
import { PlanForm } from './plan-form';

function postToLms({ url, jwt }: { url: string; jwt: string }): void {
  const form = Object.assign(document.createElement('form'), { method: 'post', action: url });
  form.append(
    Object.assign(document.createElement('input'), { type: 'hidden', name: 'JWT', value: jwt }),
  );
  document.body.appendChild(form).submit();
}

// Sent again until a reply comes, so that a lost one leaves no second activity.
let attempt: string | undefined;

export function Picker(): ReactNode {
  const t = useTranslations('picker');
  const assignment = String(useLmsForm().isAssignment);
  // The server never sees the token, and a form drawn before its script would ignore a quick click.
  const [token, setToken] = useState<string | null>(null);
  useEffect(() => setToken(pageToken()), []);
  if (token === null) return <MessagePage title={t('loading')} />;
  if (token === '') return <MessagePage title={t('heading')} text={t('problems.not-assigning')} />;

  const asked = new URLSearchParams(location.search);
  const assign = async (plan: ActivityPlan): Promise<void> => {
    attempt ??= crypto.randomUUID();
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const placed = await parseResponse(
      api.assign.$post({ query: { attempt, assignment, timeZone }, json: plan }),
    );
    attempt = undefined;
    if ('form' in placed) postToLms(placed.form);
    else location.replace(placed.location);
  };
  return (
    <SessionWatch>
      <main className="page picker">
        <div className="row spread">
          <h1>{t('heading')}</h1>
          <DisplayMenu />
        </div>
        {asked.has('offers') && <EarlierSettings />}
        <PlanForm lmsKeepsDates={asked.has('lmsDates')} onSubmit={assign} />
      </main>
      <InFrame />
    </SessionWatch>
  );
}
