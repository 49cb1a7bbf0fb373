'use client';

import { signIn } from 'next-auth/react';
import type { ReactNode } from 'react';
import { Field } from './field';
import { unreached } from './post-form';
import { type Outcome, TaskForm } from './task-form';

const PROBLEMS: Record<string, string> = {
  CredentialsSignin: 'That login and password don’t match.',
  throttled: 'Too many wrong passwords. Try again in 15 minutes.',
};

export async function signInByPassword(fields: URLSearchParams): Promise<Outcome> {
  const typed = { login: fields.get('login'), password: fields.get('password') };
  const reply = await signIn('password', {
    ...typed,
    callbackUrl: '/admin',
    redirect: false,
  }).catch(unreached);
  if (!reply?.ok) throw new Error(PROBLEMS[reply?.error ?? ''] ?? 'Signing in failed. Try again.');
  location.replace('/admin');
  return {};
}

export function PasswordSignIn(): ReactNode {
  return (
    <TaskForm submit="Sign in" run={signInByPassword}>
      <Field label="Login" name="login" autoComplete="username" />
      <Field label="Password" name="password" type="password" autoComplete="current-password" />
    </TaskForm>
  );
}

export function ProviderSignIn(): ReactNode {
  const run = (): Promise<Outcome> =>
    signIn('school', { callbackUrl: '/admin' }).then(() => ({}), unreached);
  return <TaskForm submit="Use your school’s sign-on" run={run} look="plain" />;
}
