'use client';

import { signIn, signOut } from 'next-auth/react';
import type { ReactNode } from 'react';
import { Field } from './field';
import { unreached } from './post-form';
import { type Outcome, TaskForm } from './task-form';

const LEAVING: Outcome = { leaving: true };

const PROBLEMS: Record<string, string> = {
  CredentialsSignin: 'That login and password don’t match.',
  throttled:
    'Too many wrong passwords. Try again in 15 minutes, or from another browser where you have signed in before.',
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
  return LEAVING;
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
    signIn('school', { callbackUrl: '/admin' }).then(() => LEAVING, unreached);
  return <TaskForm submit="Use your school’s sign-on" run={run} look="plain" />;
}

export function SignOut(): ReactNode {
  const run = (): Promise<Outcome> =>
    signOut({ callbackUrl: '/admin/sign-in' }).then(() => LEAVING, unreached);
  return <TaskForm submit="Sign out" run={run} look="small" />;
}
