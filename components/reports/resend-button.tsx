'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { api } from '@/components/launch/teacher-api';
import type { GradeStatus } from '@/lib/store/lti/grade-status';
import { RequestButton } from './request-button';

interface Props {
  activityId: string;
  /** Without it, every grade that has not arrived is sent. */
  enrolmentId?: string;
  /** How those grades stand now. */
  status: GradeStatus;
}

export function ResendButton({ status, ...whose }: Props): ReactNode {
  const t = useTranslations();
  return (
    <RequestButton
      label={t(status === 'unfinished' ? 'grades.sendSoFar' : 'teach.resend')}
      hint={status === 'unfinished' ? t('grades.sendSoFarHint') : undefined}
      send={() => api.reports.resend.$post({ json: whose })}
      outcome={status === 'kept' ? t('grades.resent.kept') : t('teach.resent', { status })}
    />
  );
}
