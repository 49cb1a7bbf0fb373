'use client';

import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { remember } from '@/components/ui/remember';

/** Tells the server the browser's time zone, and redraws a page that was made without it. */
export function ReportTimeZone(): null {
  const router = useRouter();
  useEffect(() => {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    if (document.cookie.split('; ').includes(`time-zone=${timeZone}`)) return;
    remember('time-zone', timeZone);
    router.refresh();
  }, [router]);
  return null;
}
