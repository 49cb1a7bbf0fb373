'use client';

import { type FormEvent, type ReactNode, useState } from 'react';
import { useHydrated } from '@/components/ui/use-hydrated';
import { CopyField } from './copy-field';

export interface Outcome {
  message?: string;
  /** A one-time link to hand over. It is shown once and stored nowhere. */
  link?: string;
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
  children?: ReactNode;
}

interface Props extends TaskFormProps {
  /** Throws an Error whose message is fit to show. */
  run(fields: URLSearchParams, form: HTMLFormElement): Promise<Outcome>;
}

/** A form that keeps what was typed when its task is refused, and says why. */
export function TaskForm(props: Props): ReactNode {
  const { run, submit, label, look = 'primary', confirm, children } = props;
  const [outcome, setOutcome] = useState<Outcome & { problem?: string }>({});
  const [busy, setBusy] = useState(false);
  // Until the script runs, submitting would put the fields in the address.
  const ready = useHydrated();

  async function send(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (busy || (confirm && !window.confirm(confirm))) return;
    const form = event.currentTarget;
    const fields = new URLSearchParams(Array.from(new FormData(form)) as [string, string][]);
    setBusy(true);
    setOutcome({});
    setOutcome(await run(fields, form).catch((error: Error) => ({ problem: error.message })));
    setBusy(false);
  }

  return (
    <form className="admin-form" onSubmit={(event) => void send(event)}>
      {children}
      {outcome.problem && (
        <p role="alert" className="notice bad">
          {outcome.problem}
        </p>
      )}
      <button className={`button ${look}`} disabled={!ready} aria-busy={busy} aria-label={label}>
        {submit}
      </button>
      <div role="status">{outcome.message && <p className="notice good">{outcome.message}</p>}</div>
      {outcome.link && <CopyField label="One-time link" value={outcome.link} />}
    </form>
  );
}
