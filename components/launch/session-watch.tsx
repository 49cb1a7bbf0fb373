'use client';

import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { MessagePage } from '@/components/ui/message-page';
import './session-watch.css';
import { readTimeLeft } from './time-left';
import { usePolled } from './use-polled';

const WARNING_SECONDS = 15 * 60;

type Session = 'open' | 'expiring' | 'expired' | 'ended';

function sessionWith(secondsLeft: number | null): Session {
  if (secondsLeft === null) return 'ended';
  if (secondsLeft <= 0) return 'expired';
  return secondsLeft <= WARNING_SECONDS ? 'expiring' : 'open';
}

/**
 * Warns a teacher whose time is running out, and leaves their page as it is, to be saved after
 * their next launch. After signing out or someone else's launch, the page is not theirs to see.
 */
export function SessionWatch({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations('session');
  const [secondsLeft = Infinity] = usePolled(readTimeLeft);
  const session = sessionWith(secondsLeft);
  if (session === 'ended') {
    return (
      <MessagePage title={t('ended')}>
        <p role="alert">{t('openAgain')}</p>
      </MessagePage>
    );
  }
  return (
    <>
      {session !== 'open' && (
        <p className="notice warn session-notice no-print" role="alert">
          <strong>{t(session)}</strong> {t('renew')}
        </p>
      )}
      {children}
    </>
  );
}
