import type { PlatformStorage } from '@/lib/lti/launch/browser-step';

// The LMSs' mobile apps never answer.
const TIME_OUT_MS = 1500;

interface Message {
  subject: 'lti.put_data' | 'lti.get_data';
  key: string;
  value?: string;
}

interface Reply {
  subject?: string;
  message_id?: string;
  value?: string | null;
  error?: unknown;
}

/** Resolves with null when the LMS refuses or does not answer. */
export type AskLms = (message: Message) => Promise<Reply | null>;

function channel(target: Window, origin: string, believes: (from: string) => boolean): AskLms {
  return (message) =>
    new Promise((resolve) => {
      const id = crypto.getRandomValues(new Uint32Array(4)).join('-');
      addEventListener('message', ({ data, origin: from }: MessageEvent<Reply | null>) => {
        const answers = data?.message_id === id && data.subject === `${message.subject}.response`;
        if (answers && believes(from)) resolve(data.error ? null : data);
      });
      setTimeout(() => resolve(null), TIME_OUT_MS);
      target.postMessage({ ...message, message_id: id }, origin);
    });
}

function namedFrame(name: string): Window | undefined {
  try {
    return (parent.frames as unknown as Record<string, Window | undefined>)[name];
  } catch {
    // Asking another site's page for a frame that it lacks is a security error.
    return undefined;
  }
}

/** Asks the frame that the LMS named and then, as Canvas's editor may lack it, the parent. */
export async function askStorage(
  { target, origin }: PlatformStorage,
  message: Message,
  believesParent: (from: string) => boolean,
): Promise<{ reply: Reply; askAgain: AskLms } | null> {
  const frame = target === '_parent' ? undefined : namedFrame(target);
  const channels = [
    ...(frame ? [channel(frame, origin, (from) => from === origin)] : []),
    channel(parent, '*', believesParent),
  ];
  for (const ask of channels) {
    const reply = await ask(message);
    if (reply) return { reply, askAgain: ask };
  }
  return null;
}
