'use client';

import { type ReactNode, useEffect, useState } from 'react';
import { useTranslations } from 'use-intl';
import { MessagePage } from '@/components/ui/message-page';
import './session-watch.css';
import { readTimeLeft } from './time-left';

const CHECK_EVERY_MS = 60_000;
const WARNING_SECONDS = 15 * 60;

type Session = 'open' | 'expiring' | 'expired' | 'ended';

function sessionWith(secondsLeft: number | null): Session {
  if (secondsLeft === null) return 'ended';
  if (secondsLeft <= 0) return 'expired';
  return secondsLeft <= WARNING_SECONDS ? 'expiring' : 'open';
}

function useSession(token: string): Session {
  const [session, setSession] = useState<Session>('open');
  useEffect(() => {
    const check = (): void => {
      if (document.hidden) return;
      // With no answer nothing is known, so the page stays as it is.
      readTimeLeft(token).then(
        (secondsLeft) => setSession(sessionWith(secondsLeft)),
        () => undefined,
      );
    };
    check();
    const timer = setInterval(check, CHECK_EVERY_MS);
    document.addEventListener('visibilitychange', check);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', check);
    };
  }, [token]);
  return session;
}

interface SessionWatchProps {
  token: string;
  children: ReactNode;
}

/**
 * Warns a teacher whose time is running out, and leaves their page as it is, to be saved after
 * their next launch. After signing out or someone else's launch, the page is not theirs to see.
 */
export function SessionWatch({ token, children }: SessionWatchProps): ReactNode {
  const t = useTranslations('session');
  const session = useSession(token);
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
