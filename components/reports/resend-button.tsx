'use client';

import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { type ReactNode, useTransition } from 'react';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { GradeStatus } from '@/lib/store/lti/grade-status';
import { useApiAction } from './use-api-action';

interface Props {
  token: string;
  activityId: string;
  /** Without it, every grade that has not arrived is sent. */
  enrolmentId?: string;
  /** How those grades stand now. */
  status: GradeStatus;
}

export function ResendButton({ token, status, ...whose }: Props): ReactNode {
  const t = useTranslations('teach');
  const router = useRouter();
  const isReady = useHydrated();
  const [isRefreshing, startRefresh] = useTransition();
  const { busy, done, failure, post } = useApiAction(token);
  const isSending = busy || isRefreshing;
  const resend = async (): Promise<void> => {
    if (await post('reports/resend', whose)) startRefresh(() => router.refresh());
  };
  const outcome = failure ? t(`failures.${failure}`) : done && t('resent', { status });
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
        {isSending ? t('resending') : outcome}
      </span>
    </div>
  );
}
