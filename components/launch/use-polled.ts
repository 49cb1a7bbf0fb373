import { useCallback, useEffect, useRef, useState } from 'react';
import { ApiRefusal } from '@/components/ui/api';

const EVERY_MS = 60_000;
const AFTER_FAILURE_MS = 5000;

/**
 * Loads each minute while the tab is in sight, and as it comes back. A failure is soon retried, but
 * not a refusal, which lasts until the teacher's next launch and withdraws the value.
 */
export function usePolled<Value>(load: () => Promise<Value>): [Value | undefined, () => void] {
  const [value, setValue] = useState<Value>();
  const retry = useRef<number>(undefined);
  const poll = useCallback(
    function poll(): void {
      clearTimeout(retry.current);
      if (document.hidden) return;
      load().then(setValue, (error: unknown) => {
        if (error instanceof ApiRefusal) setValue(undefined);
        else retry.current = window.setTimeout(poll, AFTER_FAILURE_MS);
      });
    },
    [load],
  );
  useEffect(() => {
    poll();
    const timer = setInterval(poll, EVERY_MS);
    document.addEventListener('visibilitychange', poll);
    return () => {
      clearInterval(timer);
      clearTimeout(retry.current);
      document.removeEventListener('visibilitychange', poll);
    };
  }, [poll]);
  return [value, poll];
}
