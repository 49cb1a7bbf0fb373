'use client';

import { useRouter } from 'next/navigation';
import { useEffect } from 'react';

const DELAYS_SECONDS = [1, 3, 8, 20, 45];

/** Shown while a job is expected to change the page. It gives up, as the LMS may be down. */
export function RefreshForAWhile(): null {
  const router = useRouter();
  useEffect(() => {
    const timers = DELAYS_SECONDS.map((delay) => setTimeout(() => router.refresh(), delay * 1000));
    return () => timers.forEach(clearTimeout);
  }, [router]);
  return null;
}
