'use client';

import { useRouter } from 'next/navigation';
import { useEffect } from 'react';

/** Tells the server the browser's time zone, and redraws a page that was made without it. */
export function ReportTimeZone(): null {
  const router = useRouter();
  useEffect(() => {
    const cookie = `time-zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}`;
    if (document.cookie.split('; ').includes(cookie)) return;
    document.cookie = `${cookie}; Path=/; Max-Age=31536000; SameSite=None; Secure; Partitioned`;
    router.refresh();
  }, [router]);
  return null;
}
