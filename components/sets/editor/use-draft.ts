import { parseResponse } from 'hono/client';
import { useCallback, useEffect, useRef, useState } from 'react';
import { api } from '@/components/launch/teacher-api';
import { ApiRefusal } from '@/components/ui/api';
import { newerVersion } from '@/components/ui/stale-notice';
import { useLeaveWarning } from '@/components/ui/use-leave-warning';
import type { SetDraft } from '@/lib/store/sets/schemas';
import type { SetEdits } from './use-set-edits';

const TYPING_PAUSE_MS = 700;
const RETRY_MS = 5000;

/** Where changes go, and the version there that this editor knows of. */
export interface Target {
  setId: string;
  basedOn?: string;
}

export interface DraftKeeper {
  isKept: boolean;
  error: unknown;
  /** Resolves once the server holds the latest draft. */
  flush(): Promise<void>;
  /** Runs a save or a discard with no draft in flight, which could otherwise arrive after it. */
  finish<Result>(work: (target: Target) => Promise<Result>): Promise<Result>;
  /** Goes on from another version, or under another id. */
  retarget(choose: (target: Target) => Promise<Target>): Promise<void>;
}

interface Sender {
  target: Target;
  sent?: SetDraft;
  /** Sent without a reply, so the server may or may not hold it. */
  unanswered?: SetDraft;
  queue: Promise<unknown>;
  isFinished?: true;
}

async function send(sender: Sender, draft: SetDraft): Promise<void> {
  const { setId, basedOn } = sender.target;
  sender.unanswered = undefined;
  try {
    const request = { param: { id: setId }, json: { ...draft, basedOn } };
    const { version } = await parseResponse(api.sets[':id'].draft.$post(request));
    sender.target = { setId, basedOn: version };
    sender.sent = draft;
  } catch (error) {
    if (!(error instanceof ApiRefusal) || error.status >= 500) sender.unanswered = draft;
    throw error;
  }
}

/** Sends each pause in the teacher's typing to the server, since a framed page may have no storage. */
export function useDraftKeeper(target: Target, edits: SetEdits): DraftKeeper {
  const { draft, latest } = edits;
  const [outcome, setOutcome] = useState<{ kept?: SetDraft; error?: unknown }>({ kept: draft });
  const sender = useRef<Sender>({ target, sent: draft, queue: Promise.resolve() }).current;

  const enqueue = useCallback(
    <Result>(work: () => Promise<Result>): Promise<Result> => {
      const done = sender.queue.then(async () => {
        // Otherwise this editor's own draft could be taken for another tab's.
        if (sender.unanswered) await send(sender, sender.unanswered);
        return work();
      });
      sender.queue = done.catch(() => undefined);
      return done;
    },
    [sender],
  );
  const noteFailure = (error: unknown): void => setOutcome(({ kept }) => ({ kept, error }));

  const flush = useCallback(async () => {
    try {
      await enqueue(async () => {
        if (!sender.isFinished && sender.sent !== latest()) await send(sender, latest());
      });
      setOutcome({ kept: sender.sent });
    } catch (error) {
      noteFailure(error);
      throw error;
    }
  }, [enqueue, sender, latest]);
  // A failure shows through `error`, and brings the effect below round again.
  const flushQuietly = useCallback(() => void flush().catch(() => undefined), [flush]);

  const isKept = outcome.kept === draft;
  useLeaveWarning(!isKept);
  useEffect(() => {
    if (isKept || newerVersion(outcome.error)) return;
    const timer = setTimeout(flushQuietly, outcome.error ? RETRY_MS : TYPING_PAUSE_MS);
    // An LMS that closes its picker removes the frame, and asks nobody first.
    const departures = ['beforeunload', 'pagehide', 'blur'];
    for (const event of departures) addEventListener(event, flushQuietly);
    return () => {
      clearTimeout(timer);
      for (const event of departures) removeEventListener(event, flushQuietly);
    };
  }, [draft, isKept, flushQuietly, outcome]);

  return {
    isKept,
    error: outcome.error,
    flush,
    finish: (work) =>
      enqueue(async () => {
        const result = await work(sender.target);
        sender.isFinished = true;
        return result;
      }).catch((error: unknown) => {
        if (newerVersion(error)) noteFailure(error);
        throw error;
      }),
    retarget: (choose) =>
      enqueue(async () => {
        sender.target = await choose(sender.target);
        sender.sent = undefined;
        setOutcome({});
      }),
  };
}
