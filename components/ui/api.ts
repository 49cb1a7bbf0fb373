import { pageToken } from '@/components/launch/page-token';

/** The server's answer when it turns a request down. Any other error means that it was not reached. */
export class ApiRefusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    /** Whatever else the refusal says, such as the version that made a save stale. */
    readonly details: Record<string, unknown> = {},
  ) {
    super(message);
  }
}

const TIME_OUT_MS = 20_000;
// Browsers refuse to keep a larger request alive past its page.
const KEEP_ALIVE_LENGTH = 20_000;

export async function readRefusal(response: Response): Promise<ApiRefusal> {
  const refusal = (await response.json()) as { code: string; message: string };
  return new ApiRefusal(response.status, refusal.code, refusal.message, refusal);
}

/** Gives up on a dead network, even half-way through the reply. A POST outlives its page. */
export async function sendSmall(url: string, init: RequestInit): Promise<Response> {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), TIME_OUT_MS);
  const keepalive = typeof init.body === 'string' && init.body.length < KEEP_ALIVE_LENGTH;
  const response = await fetch(url, { ...init, keepalive, signal: controller.signal });
  if (response.ok) return response;
  // These pass by themselves, like a dropped connection.
  if (response.status >= 500 || response.status === 429) throw new Error(response.statusText);
  throw await readRefusal(response);
}

/** The player's call to `/api/<path>`: a GET, or with a body a POST. */
export async function callApi<Reply>(path: string, body?: object): Promise<Reply> {
  const response = await sendSmall(`/api/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${pageToken()}`, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  return (await response.json()) as Reply;
}

export const pictureUrl = (pictureId: string): string => `/api/pictures/${pictureId}`;
