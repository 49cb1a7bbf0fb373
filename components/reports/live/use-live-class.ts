import { useEffect, useState } from 'react';
import { callApi } from '@/components/ui/api';
import type { LivePupil } from '@/lib/store/reports/live';
import { type Failure, failureOf } from '../use-api-action';

const REFRESH_MS = 2000;

interface LiveClass {
  pupils: LivePupil[];
  failure: Failure | null;
}

/** Asks again only after each reply, so a slow network never piles requests up. */
export function useLiveClass(token: string, first: LivePupil[], paused: boolean): LiveClass {
  const [live, setLive] = useState<LiveClass>({ pupils: first, failure: null });
  useEffect(() => {
    if (paused || live.failure === 'refused') return;
    let isWanted = true;
    const refresh = async (): Promise<void> => {
      const fresh = document.hidden
        ? { ...live }
        : await callApi<LivePupil[]>(token, 'reports/live').then(
            (pupils) => ({ pupils, failure: null }),
            (error: unknown) => ({ ...live, failure: failureOf(error) }),
          );
      if (isWanted) setLive(fresh);
    };
    const timer = setTimeout(() => void refresh(), REFRESH_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [token, paused, live]);
  return live;
}
