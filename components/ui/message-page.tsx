import type { ReactNode } from 'react';
import { Mascot } from './mascot';
import './message-page.css';

interface MessagePageProps {
  title: string;
  text?: string;
  children?: ReactNode;
}

/** A whole page that says one thing: a wait, a refusal or an error. */
export function MessagePage({ title, text, children }: MessagePageProps): ReactNode {
  return (
    <main className="message-page stack">
      <Mascot size={88} gaze={[0, 1]} />
      <h1>{title}</h1>
      {text && <p>{text}</p>}
      {children}
    </main>
  );
}
