import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, useTransition } from 'react';
import { failureOf } from '@/components/reports/failure';
import { ApiRefusal } from '@/components/ui/api';
import { useHydrated } from '@/components/ui/use-hydrated';
import { FURTHEST_YEARS, LONGEST_HOLIDAY_DAYS } from '@/lib/progress/daily/holidays';

interface CalendarChange {
  /** False until the script runs, and from a change until the page shows it. */
  isReady: boolean;
  /** Why the last change failed, and that in words. */
  error: unknown;
  problem: string;
  /** Gives whether it was saved. */
  send(request: () => Promise<unknown>): Promise<boolean>;
  forget(): void;
}

/** Sends one change at a time, and then redraws the register. */
export function useCalendarChange(): CalendarChange {
  const t = useTranslations();
  const router = useRouter();
  const isHydrated = useHydrated();
  const [isRefreshing, startRefresh] = useTransition();
  const [isSending, setSending] = useState(false);
  const [error, setError] = useState<unknown>(null);
  const isReady = isHydrated && !isSending && !isRefreshing;

  async function send(request: () => Promise<unknown>): Promise<boolean> {
    if (!isReady) return false;
    setSending(true);
    setError(null);
    const isSaved = await request().then(
      () => true,
      (failure: unknown) => (setError(failure), false),
    );
    setSending(false);
    if (isSaved) startRefresh(() => router.refresh());
    return isSaved;
  }

  const key = error instanceof ApiRefusal && `register.problems.${error.code}`;
  const limits = { days: LONGEST_HOLIDAY_DAYS, years: FURTHEST_YEARS };
  const explain = (): string =>
    key && t.has(key) ? t(key, limits) : t(`teach.failures.${failureOf(error)}`);
  return { isReady, error, problem: error ? explain() : '', send, forget: () => setError(null) };
}
