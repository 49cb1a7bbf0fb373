import { type ClientRequest, request } from 'node:http';

export interface StalledRequest {
  /** The status once the server has answered, and 'dropped' if it hung up instead. */
  outcome?: number | 'dropped';
  /** Resolves once there is an outcome. */
  ended: Promise<void>;
  abandon(): void;
}

function watch(sent: ClientRequest): StalledRequest {
  const stalled: StalledRequest = {
    abandon: () => sent.destroy(),
    ended: new Promise((resolve) => {
      const end = (outcome?: StalledRequest['outcome']): void => {
        stalled.outcome ??= outcome;
        resolve();
      };
      sent.on('response', ({ statusCode }) => end(statusCode)).on('error', () => end('dropped'));
    }),
  };
  return stalled;
}

/** Sends `start` and never the rest. Without a content-length header it goes in chunks. */
export async function stallUpload(
  url: URL,
  headers: Record<string, string | number>,
  start: Buffer,
): Promise<StalledRequest> {
  const sent = request(url, { method: 'POST', headers, agent: false });
  const stalled = watch(sent);
  const written = new Promise<void>((resolve) => sent.write(start, (error) => error || resolve()));
  await Promise.race([written, stalled.ended]);
  return stalled;
}

/** Takes the reply's headers and none of its body. */
export async function stallDownload(
  url: URL,
  headers: Record<string, string> = {},
): Promise<StalledRequest> {
  const stalled = watch(request(url, { headers, agent: false }).end());
  await stalled.ended;
  return stalled;
}
