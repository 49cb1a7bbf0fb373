'use client';

import { useRouter } from 'next/navigation';
import { type ReactNode, useTransition } from 'react';
import { CHANGE_EVENT } from './one-time-link';
import { postForm } from './post-form';
import { type Outcome, TaskForm, type TaskFormProps } from './task-form';

interface Props extends TaskFormProps {
  /** Under /api/admin/. */
  action: string;
  hidden?: Record<string, string | number | boolean>;
}

export function AdminForm({ action, hidden = {}, ...props }: Props): ReactNode {
  const router = useRouter();
  const [refreshing, startRefresh] = useTransition();
  async function run(fields: URLSearchParams, form: HTMLFormElement): Promise<Outcome> {
    for (const [name, value] of Object.entries(hidden)) {
      if (!fields.has(name)) fields.set(name, String(value));
    }
    const { go, ...outcome } = await postForm<Outcome & { go?: string }>(action, fields);
    if (go) {
      // A whole new page, so that Back cannot show erased records from the router's cache.
      location.replace(go);
      return { leaving: true };
    }
    dispatchEvent(new Event(CHANGE_EVENT));
    startRefresh(() => router.refresh());
    form.reset();
    return outcome;
  }
  return <TaskForm {...props} run={run} settling={refreshing} />;
}
