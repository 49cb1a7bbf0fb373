'use client';

import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { postForm } from './post-form';
import { type Outcome, TaskForm, type TaskFormProps } from './task-form';

interface Props extends TaskFormProps {
  /** Under /api/admin/. */
  action: string;
  hidden?: Record<string, string | number | boolean>;
}

/** The server names a wrong field as the form sent it. People know it by its label. */
function pointAtField(form: HTMLFormElement, error: Error): never {
  const [, name = '', problem] = /^(\w+): (.*)/.exec(error.message) ?? [];
  const field = form.elements.namedItem(name);
  if (!(field instanceof HTMLInputElement)) throw error;
  field.focus();
  throw new Error(`${field.labels?.[0]?.textContent?.replace(' (optional)', '')} ${problem}.`);
}

export function AdminForm({ action, hidden = {}, ...props }: Props): ReactNode {
  const router = useRouter();
  async function run(fields: URLSearchParams, form: HTMLFormElement): Promise<Outcome> {
    for (const [name, value] of Object.entries(hidden)) fields.set(name, String(value));
    const { go, ...outcome } = await postForm<Outcome & { go?: string }>(action, fields).catch(
      (error: Error) => pointAtField(form, error),
    );
    // A whole new page, so that Back cannot show erased records from the router's cache.
    if (go) location.replace(go);
    else router.refresh();
    form.reset();
    return outcome;
  }
  return <TaskForm {...props} run={run} />;
}
