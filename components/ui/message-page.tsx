import type { ReactNode } from 'react';
import { Mascot } from './mascot';
import './message-page.css';

/** A whole page that says one thing: a wait, a refusal or an error. */
export function MessagePage({
  title,
  children,
}: {
  title: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <main className="message-page stack">
      <Mascot size={88} gaze={[0, 1]} />
      <h1>{title}</h1>
      {children}
    </main>
  );
}
