'use client';

import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useApiAction } from './use-api-action';

interface Props {
  token: string;
  activityId: string;
  /** Without it, every grade that has not arrived is sent. */
  enrolmentId?: string;
}

export function ResendButton({ token, ...whose }: Props): ReactNode {
  const t = useTranslations('teach');
  const router = useRouter();
  const { busy, done, failure, post } = useApiAction(token);
  const resend = async (): Promise<void> => {
    if (await post('reports/resend', whose)) router.refresh();
  };
  return (
    <div className="row">
      <button type="button" className="button small" onClick={() => busy || void resend()}>
        {t('resend')}
      </button>
      <span role="status" className="hint">
        {failure ? t(`failures.${failure}`) : done && t('resent')}
      </span>
    </div>
  );
}
