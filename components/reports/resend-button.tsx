'use client';

import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState, useTransition } from 'react';
import { api } from '@/components/launch/teacher-api';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { GradeStatus } from '@/lib/store/lti/grade-status';
import { type Failure, failureOf } from './failure';

interface Props {
  activityId: string;
  /** Without it, every grade that has not arrived is sent. */
  enrolmentId?: string;
  /** How those grades stand now. */
  status: GradeStatus;
}

export function ResendButton({ status, ...whose }: Props): ReactNode {
  const t = useTranslations('teach');
  const router = useRouter();
  const isReady = useHydrated();
  const [isRefreshing, startRefresh] = useTransition();
  const [state, setState] = useState<'idle' | 'busy' | 'done' | Failure>('idle');
  const isSending = state === 'busy' || isRefreshing;
  async function resend(): Promise<void> {
    setState('busy');
    const outcome = await api.reports.resend
      .$post({ json: whose })
      .then(() => 'done' as const, failureOf);
    setState(outcome);
    if (outcome === 'done') startRefresh(() => router.refresh());
  }
  function report(): string {
    if (isSending) return t('resending');
    if (state === 'done') return t('resent', { status });
    return state === 'idle' ? '' : t(`failures.${state}`);
  }
  return (
    <div className="row no-print">
      <button
        type="button"
        className="button small"
        disabled={!isReady}
        onClick={() => isSending || void resend()}
      >
        {t('resend')}
      </button>
      <span role="status" className="hint">
        {report()}
      </span>
    </div>
  );
}
