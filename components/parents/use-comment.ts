import { parseResponse } from 'hono/client';
import { useEffect, useRef, useState } from 'react';
import { api } from '@/components/launch/teacher-api';
import { type Failure, failureOf } from '@/components/reports/failure';
import type { ApiRefusal } from '@/components/ui/api';
import { newerVersion } from '@/components/ui/stale-notice';
import { useLeaveWarning } from '@/components/ui/use-leave-warning';
import { brokenLimit, tidyComment } from '@/lib/progress/comment';
import type { Comment } from '@/lib/store/reports/comments';

const PAUSE_MS = 800;

interface CommentDraft {
  typed: string;
  status: 'unchanged' | 'unsaved' | 'saving' | 'saved' | Failure;
  /** What a colleague has stored meanwhile, and the two ways on. */
  conflict: { theirs: string; keepMine(): void; takeTheirs(): void } | null;
  edit(typed: string): void;
  save(): void;
}

/** Saves at each pause in the typing, since a teacher goes from the last word straight to Print. */
export function useComment(pupilId: string, first: Comment): CommentDraft {
  const [typed, setTyped] = useState(first.text);
  const [stored, setStored] = useState(first);
  const [theirs, setTheirs] = useState<Comment | null>(null);
  const [outcome, setOutcome] = useState<'saving' | 'saved' | Failure | null>(null);
  // State would be too late for a blur and a click that come together.
  const isSending = useRef(false);
  const text = tidyComment(typed);
  const hasFailed = outcome === 'unreachable' || outcome === 'refused';
  // A save that got no reply may have arrived, so even the old text must then be sent again.
  const isUnsaved = text !== stored.text || hasFailed;
  useLeaveWarning(isUnsaved || theirs !== null);

  async function send(basedOn: string): Promise<void> {
    if (isSending.current || brokenLimit(text)) return;
    isSending.current = true;
    setTheirs(null);
    setOutcome('saving');
    try {
      const request = { param: { id: pupilId }, query: { basedOn }, json: { text } };
      setStored(await parseResponse(api.reports.comments[':id'].$post(request)));
      setOutcome('saved');
    } catch (error) {
      const version = newerVersion(error);
      if (version) setTheirs({ version, text: String((error as ApiRefusal).details.text) });
      setOutcome(version ? null : failureOf(error));
    }
    isSending.current = false;
  }

  function save(): void {
    if (isUnsaved && !theirs) void send(stored.version);
  }

  useEffect(() => {
    if (hasFailed) return;
    const timer = setTimeout(save, PAUSE_MS);
    return () => clearTimeout(timer);
  });

  const settled = isUnsaved ? 'unsaved' : (outcome ?? 'unchanged');
  return {
    typed,
    status: outcome === 'saving' || hasFailed ? outcome : settled,
    conflict: theirs && {
      theirs: theirs.text,
      keepMine: () => void send(theirs.version),
      takeTheirs() {
        setStored(theirs);
        setTyped(theirs.text);
        setTheirs(null);
      },
    },
    edit: setTyped,
    save,
  };
}
