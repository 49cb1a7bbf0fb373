import { useLayoutEffect, useRef } from 'react';

/** What every way of answering is given. It is mounted afresh for each try. */
export interface EntryProps<Question> {
  question: Question;
  /** False in a replay, and while the server judges. */
  live: boolean;
  /** Call it for each key or tap that goes toward the answer, with what is typed by then. */
  onKey(typed: string): void;
  /** A correction is the next try's answer, typed without waiting for this one's verdict. */
  onAnswer(typed: string, correction?: string): void;
}

export function useFocusWhen<Target extends HTMLElement>(
  live: boolean,
): React.RefObject<Target | null> {
  const target = useRef<Target>(null);
  useLayoutEffect(() => {
    if (live) target.current?.focus({ preventScroll: true });
  }, [live]);
  return target;
}
