import { useCallback, useEffect, useState } from 'react';

export interface Loaded<Value> {
  /** The latest value that arrived. It stays while a newer one loads. */
  value?: Value;
  error?: unknown;
  isLoading: boolean;
  reload(): void;
}

/** Calls `load` whenever it changes, and takes no notice of an older call's late reply. */
export function useLoaded<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  delayMs = 0,
): Loaded<Value> {
  const [turn, setTurn] = useState(0);
  const [last, setLast] = useState<{
    value?: Value;
    error?: unknown;
    load?: typeof load;
    turn?: number;
  }>({});
  useEffect(() => {
    const controller = new AbortController();
    const settle = (outcome: { value: Value } | { error: unknown }): void => {
      if (controller.signal.aborted) return;
      setLast(({ value }) => ({ value, ...outcome, load, turn }));
    };
    const timer = setTimeout(() => {
      load(controller.signal).then(
        (value) => settle({ value }),
        (error: unknown) => settle({ error }),
      );
    }, delayMs);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [load, turn, delayMs]);
  const isLoading = last.load !== load || last.turn !== turn;
  const error = isLoading ? undefined : last.error;
  const reload = useCallback(() => setTurn((count) => count + 1), []);
  return { value: last.value, error, isLoading, reload };
}
