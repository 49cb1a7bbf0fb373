import { useCallback, useEffect, useRef, useState } from 'react';

const EVERY_MS = 60_000;
const AFTER_FAILURE_MS = 5000;

/** Loads each minute while the tab is in sight, and as it comes back. A failure is soon retried. */
export function usePolled<Value>(load: () => Promise<Value>): [Value | undefined, () => void] {
  const [value, setValue] = useState<Value>();
  const retry = useRef<number>(undefined);
  const poll = useCallback(
    function poll(): void {
      clearTimeout(retry.current);
      if (document.hidden) return;
      load().then(setValue, () => (retry.current = window.setTimeout(poll, AFTER_FAILURE_MS)));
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
