'use client';

import { type FormEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { newerVersion, StaleNotice } from '@/components/ui/stale-notice';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { Finding } from '@/lib/lti/diagnosis/finding';
import { OneTimeLink } from './one-time-link';
import { readProblem } from './read-problem';

export interface Outcome {
  message?: string;
  /** A one-time link to hand over. It is shown once and stored nowhere. */
  link?: string;
  /** What a test found. */
  findings?: Finding[];
  /** Another page is on its way, so the form stays busy. */
  leaving?: boolean;
}

export interface TaskFormProps {
  /** The button's text. */
  submit: string;
  /** The button's accessible name, where several buttons have the same text. */
  label?: string;
  /** The button's classes. */
  look?: string;
  /** A question to answer before anything is sent. */
  confirm?: string;
  /** One to answer before a colleague's change is undone. */
  confirmOverruling?: string;
  children?: ReactNode;
}

interface Props extends TaskFormProps {
  /** Throws an Error whose message is fit to show. */
  run(fields: URLSearchParams, form: HTMLFormElement): Promise<Outcome>;
  /** The task is done, but the page does not show its effect yet. */
  settling?: boolean;
}

interface Failure {
  problem?: string;
  field?: HTMLInputElement;
  /** What is stored now, if a colleague changed it since this page was made. */
  newer?: string | null;
}

const TONES = { Works: 'good', Advice: 'warn', Fails: 'bad' };

const agrees = (question?: string): boolean => !question || window.confirm(question);

/** A form that keeps what was typed when its task is refused, and says why. */
export function TaskForm(props: Props): ReactNode {
  const { run, settling, submit, label, look = 'primary', confirm, children } = props;
  const [outcome, setOutcome] = useState<Outcome & Failure>({});
  const [sending, setSending] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const busy = Boolean(sending || settling || outcome.leaving);
  // Until the script runs, submitting would put the fields in the address.
  const ready = useHydrated();
  useEffect(() => outcome.field?.focus(), [outcome]);

  async function send(basedOn?: string): Promise<void> {
    const form = button.current?.form;
    if (!form) return;
    const fields = new URLSearchParams(Array.from(new FormData(form)) as [string, string][]);
    if (basedOn) fields.set('basedOn', basedOn);
    // The fields are about to be disabled, which would drop the focus.
    button.current?.focus();
    setSending(true);
    setOutcome({});
    setOutcome(
      await run(fields, form).catch((error: Error) => ({
        ...readProblem(form, error),
        newer: newerVersion(error),
      })),
    );
    setSending(false);
  }

  function onSubmit(event: FormEvent): void {
    event.preventDefault();
    if (!busy && agrees(confirm)) void send();
  }

  const { problem, newer, message, link, findings } = outcome;
  const done = message && <p className="notice good">{message}</p>;
  return (
    <form className="admin-form" onSubmit={onSubmit}>
      {children && <fieldset disabled={busy}>{children}</fieldset>}
      {newer ? (
        <StaleNotice
          onKeepMine={() => agrees(props.confirmOverruling) && void send(newer)}
          onTakeTheirs={() => location.replace(location.pathname)}
        />
      ) : (
        problem && (
          <p role="alert" className="notice bad">
            {problem}
          </p>
        )
      )}
      <button
        ref={button}
        className={`button ${look}`}
        disabled={!ready}
        aria-busy={busy}
        aria-label={label}
      >
        {submit}
      </button>
      <div role="status" className="admin-outcome">
        {link ? <OneTimeLink link={link}>{done}</OneTimeLink> : done}
        {findings?.map(({ verdict, text }) => (
          <p key={text} className={`notice ${TONES[verdict]}`}>
            <span>
              <strong>{verdict}.</strong> {text}
            </span>
          </p>
        ))}
      </div>
    </form>
  );
}
