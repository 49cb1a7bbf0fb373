import { useCallback, useEffect, useRef, useState } from 'react';
import { callApi } from '@/components/ui/api';
import type { SetDraft } from '@/lib/questions/set-protocol';

const TYPING_PAUSE_MS = 700;
const RETRY_MS = 5000;

export interface DraftKeeper {
  isKept: boolean;
  error: unknown;
  /** Resolves once the server holds the latest draft. */
  flush(): Promise<void>;
  /** Runs a save or a discard with no draft in flight, which could otherwise arrive after it. */
  finish(work: () => Promise<unknown>): Promise<void>;
}

/** Sends each pause in the teacher's typing to the server, since a framed page may have no storage. */
export function useDraftKeeper(token: string, setId: string, draft: SetDraft): DraftKeeper {
  const [outcome, setOutcome] = useState<{ kept: SetDraft; error?: unknown }>({ kept: draft });
  const sender = useRef({ sent: draft, queue: Promise.resolve(), isFinished: false });

  const enqueue = useCallback((work: () => Promise<void>): Promise<void> => {
    const done = sender.current.queue.then(work);
    sender.current.queue = done.catch(() => undefined);
    return done;
  }, []);

  const flush = useCallback(
    () =>
      enqueue(async () => {
        if (sender.current.isFinished || sender.current.sent === draft) return;
        try {
          await callApi(token, `sets/${setId}/draft`, draft);
          sender.current.sent = draft;
          setOutcome({ kept: draft });
        } catch (error) {
          setOutcome(({ kept }) => ({ kept, error }));
          throw error;
        }
      }),
    [enqueue, token, setId, draft],
  );

  useEffect(() => {
    if (outcome.kept === draft) return;
    // A failure shows through `error`, and brings this effect round again.
    const send = (): void => void flush().catch(() => undefined);
    const warn = (event: BeforeUnloadEvent): void => {
      send();
      event.preventDefault();
    };
    const timer = setTimeout(send, outcome.error ? RETRY_MS : TYPING_PAUSE_MS);
    addEventListener('beforeunload', warn);
    // An LMS that closes its picker removes the frame, and asks nobody first.
    addEventListener('pagehide', send);
    addEventListener('blur', send);
    return () => {
      clearTimeout(timer);
      removeEventListener('beforeunload', warn);
      removeEventListener('pagehide', send);
      removeEventListener('blur', send);
    };
  }, [draft, flush, outcome]);

  const finish = (work: () => Promise<unknown>): Promise<void> =>
    enqueue(async () => {
      await work();
      sender.current.isFinished = true;
    });

  return { isKept: outcome.kept === draft, error: outcome.error, flush, finish };
}
