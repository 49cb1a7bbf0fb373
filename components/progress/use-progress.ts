import { useEffect, useState } from 'react';
import { callApi } from '@/components/ui/api';

interface Loading<Reply> {
  /** Undefined until it arrives. */
  reply?: Reply;
  failed?: boolean;
  retry: () => void;
}

export function useProgress<Reply>(path: string): Loading<Reply> {
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<Omit<Loading<Reply>, 'retry'>>({});
  useEffect(() => {
    let isCurrent = true;
    setOutcome({});
    callApi<Reply>(path).then(
      (reply) => isCurrent && setOutcome({ reply }),
      () => isCurrent && setOutcome({ failed: true }),
    );
    return () => {
      isCurrent = false;
    };
  }, [path, attempt]);
  return { ...outcome, retry: () => setAttempt(attempt + 1) };
}
