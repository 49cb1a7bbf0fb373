'use client';

import { type ReactNode, useEffect, useState } from 'react';
import { useWindowEvent } from '@/components/player/keys';
import { Field } from './field';
import { postForm } from './post-form';
import { signInByPassword } from './sign-in-forms';
import { type Outcome, TaskForm } from './task-form';

type Link = { token: string; login: string | null } | { problem: string };

const tokenInAddress = (): string => location.hash.slice(1);

async function redeem(token: string, fields: URLSearchParams): Promise<Outcome> {
  if (fields.get('password') !== fields.get('again')) throw new Error('The two passwords differ.');
  fields.set('token', token);
  await postForm('link/redeem', fields);
  return signInByPassword(fields).catch(() => {
    throw new Error('Your password is saved, but signing in failed. Reload the page to sign in.');
  });
}

function readLink(token: string): Promise<Link> {
  return postForm<{ login: string | null }>('link/read', new URLSearchParams({ token })).then(
    ({ login }) => ({ token, login }),
    (error: Error) => ({ problem: error.message }),
  );
}

export function WelcomeForm({ shortestPassword }: { shortestPassword: number }): ReactNode {
  const [link, setLink] = useState<Link>();
  function read(): void {
    const token = tokenInAddress();
    void readLink(token).then((found) => token === tokenInAddress() && setLink(found));
  }
  useEffect(read, []);
  // Pasting a newer link into this tab loads no new page.
  useWindowEvent('hashchange', () => {
    setLink(undefined);
    read();
  });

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
    <TaskForm submit="Save and sign in" run={(fields) => redeem(link.token, fields)}>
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
