import { ApiRefusal, callApi } from '@/components/ui/api';

/** For files, which `callApi` cannot carry and which may take longer than it waits. */
export async function fetchFile(
  token: string,
  path: string,
  init: RequestInit = {},
): Promise<Response> {
  const response = await fetch(`/api/sets/${path}`, {
    ...init,
    method: init.body ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${token}` },
  });
  if (response.ok) return response;
  // A proxy with a lower limit than ours answers with a page of its own.
  if (response.status === 413 && !response.headers.get('content-type')?.includes('json')) {
    throw new ApiRefusal(413, 'proxyLimit', response.statusText);
  }
  const refusal = (await response.json()) as { code: string; message: string };
  throw new ApiRefusal(response.status, refusal.code, refusal.message, refusal);
}

const LARGE_JSON_LENGTH = 100_000;

/** A small request outlives its page and gives up on a dead network. A large one is given time. */
export async function postJson<Reply>(token: string, path: string, value: object): Promise<Reply> {
  const body = JSON.stringify(value);
  if (body.length < LARGE_JSON_LENGTH) return callApi(token, `sets/${path}`, value);
  return (await (await fetchFile(token, path, { body })).json()) as Reply;
}

const DOWNLOAD_TIME_MS = 60_000;

export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME_MS);
}
