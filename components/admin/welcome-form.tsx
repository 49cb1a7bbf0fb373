'use client';

import { type ReactNode, useEffect, useState } from 'react';
import { tokenInAddress } from '@/components/ui/api';
import { Field } from './field';
import { postForm } from './post-form';
import { signInByPassword } from './sign-in-forms';
import { type Outcome, TaskForm } from './task-form';

type Link = { login: string | null } | { problem: string };

async function redeem(fields: URLSearchParams): Promise<Outcome> {
  if (fields.get('password') !== fields.get('again')) throw new Error('The two passwords differ.');
  fields.set('token', tokenInAddress());
  await postForm('link/redeem', fields);
  return signInByPassword(fields);
}

export function WelcomeForm({ shortestPassword }: { shortestPassword: number }): ReactNode {
  const [link, setLink] = useState<Link>();
  useEffect(() => {
    const read = (): void =>
      void postForm<Link>('link/read', new URLSearchParams({ token: tokenInAddress() })).then(
        setLink,
        (error: Error) => setLink({ problem: error.message }),
      );
    read();
    // Pasting a newer link into this tab loads no new page.
    addEventListener('hashchange', read);
    return () => removeEventListener('hashchange', read);
  }, []);

  if (!link) return <p role="status">Checking your link…</p>;
  if ('problem' in link) {
    return (
      <>
        <p role="alert" className="notice bad">
          {link.problem}
        </p>
        <p>
          Ask another admin for a new one, or <a href="/admin/sign-in">sign in</a>.
        </p>
      </>
    );
  }
  const password = { type: 'password', autoComplete: 'new-password', minLength: shortestPassword };
  return (
    <TaskForm key={link.login} submit="Save and sign in" run={redeem}>
      {link.login === null && <p>You will be the first admin, and can add others afterwards.</p>}
      <Field
        label="Login"
        name="login"
        autoComplete="username"
        hint={link.login === null ? 'Your email address or a user name.' : undefined}
        defaultValue={link.login ?? ''}
        readOnly={link.login !== null}
      />
      <Field
        {...password}
        label="New password"
        name="password"
        hint={`At least ${shortestPassword} characters. A few unrelated words work well.`}
      />
      <Field {...password} label="New password again" name="again" />
    </TaskForm>
  );
}
