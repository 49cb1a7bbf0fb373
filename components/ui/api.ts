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

/** A one-time link's token is in the fragment, which reaches no server log or Referer. */
export function tokenInAddress(): string {
  return location.hash.slice(1);
}

/** Calls `/api/<path>`: a GET, or with a body a POST that goes out even as the page closes. */
export async function callApi<Reply>(token: string, path: string, body?: object): Promise<Reply> {
  const json = body && JSON.stringify(body);
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), TIME_OUT_MS);
  try {
    const response = await fetch(`/api/${path}`, {
      method: json ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: json,
      keepalive: json !== undefined && json.length < KEEP_ALIVE_LENGTH,
      signal: controller.signal,
    });
    if (response.ok) return (await response.json()) as Reply;
    // These pass by themselves, like a dropped connection.
    if (response.status >= 500 || response.status === 429) throw new Error(response.statusText);
    const refusal = (await response.json()) as { code: string; message: string };
    throw new ApiRefusal(response.status, refusal.code, refusal.message, refusal);
  } finally {
    clearTimeout(timer);
  }
}

export const pictureUrl = (pictureId: string): string => `/api/pictures/${pictureId}`;
