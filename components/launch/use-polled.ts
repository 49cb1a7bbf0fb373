import { useCallback, useEffect, useState } from 'react';

const EVERY_MS = 60_000;

/** Loads each minute while the tab is in sight, and as it comes back. A failure changes nothing. */
export function usePolled<Value>(load: () => Promise<Value>): [Value | undefined, () => void] {
  const [value, setValue] = useState<Value>();
  const poll = useCallback(() => {
    if (!document.hidden) load().then(setValue, () => undefined);
  }, [load]);
  useEffect(() => {
    poll();
    const timer = setInterval(poll, EVERY_MS);
    document.addEventListener('visibilitychange', poll);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', poll);
    };
  }, [poll]);
  return [value, poll];
}
