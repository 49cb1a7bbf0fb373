import { parseResponse } from 'hono/client';
import { useEffect, useState } from 'react';
import { api } from '@/components/launch/teacher-api';
import type { LivePupil } from '@/lib/store/reports/live';
import { type Failure, failureOf } from '../failure';

const REFRESH_MS = 2000;
const AFTER_REFUSAL_MS = 10_000;

interface LiveClass {
  pupils: LivePupil[];
  failure: Failure | null;
}

/** A refusal takes the class away, since the screen may be in a pupil's hands by now. */
async function refreshed(shown: LiveClass, paused: boolean): Promise<LiveClass> {
  try {
    const pupils = await parseResponse(api.reports.live.$get());
    return { pupils: paused && shown.failure !== 'refused' ? shown.pupils : pupils, failure: null };
  } catch (error) {
    const failure = shown.failure === 'refused' ? 'refused' : failureOf(error);
    return { pupils: failure === 'refused' ? [] : shown.pupils, failure };
  }
}

/**
 * Asks again only after each reply, so a slow network never piles requests up. It asks while paused
 * too, to learn of a refusal.
 */
export function useLiveClass(first: LivePupil[], paused: boolean): LiveClass {
  const [live, setLive] = useState<LiveClass>({ pupils: first, failure: null });
  useEffect(() => {
    let isWanted = true;
    const refresh = async (): Promise<void> => {
      const fresh = document.hidden ? { ...live } : await refreshed(live, paused);
      if (isWanted) setLive(fresh);
    };
    const delay = live.failure === 'refused' ? AFTER_REFUSAL_MS : REFRESH_MS;
    const timer = setTimeout(() => void refresh(), delay);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [paused, live]);
  return live;
}
