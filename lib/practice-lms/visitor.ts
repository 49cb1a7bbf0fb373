import type { Form, Link, Lms, Visit } from './model';
import { acceptDeepLink } from './protocol/deep-linking';
import { authorize, loginForm } from './protocol/launch';

// A visitor with no browser: the same requests to the tool as from a window that keeps cookies.

/** A signed launch that has not yet been posted to the tool. */
export interface PendingLaunch {
  form: Form;
  cookie: string;
}

export interface Launched {
  destination: URL;
  /** The bearer token, where the destination has one. */
  token: string;
  /** A `Cookie` header with all that this visitor now holds: for a teacher, the session. */
  cookie: string;
}

export function withCookies(held: string, response: Response): string {
  const received = response.headers.getSetCookie().map((header) => header.replace(/;.*/, ''));
  const byName = new Map(
    [...held.split('; '), ...received].map((pair) => [pair.split('=')[0], pair]),
  );
  return [...byName.values()].filter((pair) => /=./.test(pair)).join('; ');
}

export function submit({ form, cookie }: PendingLaunch): Promise<Response> {
  const body = new URLSearchParams(form.fields);
  return fetch(form.action, { method: 'POST', body, headers: { cookie }, redirect: 'manual' });
}

async function redirectOf(response: Response): Promise<URL> {
  const [location, page] = [response.headers.get('location'), await response.text()];
  if (location) return new URL(location, response.url);
  throw new Error(`${response.url} answered ${response.status}: ${page}`);
}

export async function beginLaunch(lms: Lms, visit: Visit, cookie = ''): Promise<PendingLaunch> {
  const response = await submit({ form: loginForm(lms, visit), cookie });
  const { searchParams } = await redirectOf(response);
  return { form: await authorize(lms, searchParams), cookie: withCookies(cookie, response) };
}

export async function launch(lms: Lms, visit: Visit, cookie = ''): Promise<Launched> {
  const pending = await beginLaunch(lms, visit, cookie);
  const response = await submit(pending);
  const destination = await redirectOf(response);
  const token = destination.hash.slice(1);
  return { destination, token, cookie: withCookies(pending.cookie, response) };
}

/** Calls the tool's JSON API as the page that was launched would. With a body, it is a POST. */
export function callApi(
  { destination, token }: Launched,
  path: string,
  body?: unknown,
): Promise<Response> {
  return fetch(new URL(path, destination), {
    method: body === undefined ? 'GET' : 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
}

export async function readApi<Reply>(
  launched: Launched,
  path: string,
  body?: unknown,
): Promise<Reply> {
  const response = await callApi(launched, path, body);
  if (!response.ok)
    throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  return (await response.json()) as Reply;
}

/** Opens the picker and assigns an activity plan, by deep linking. */
export async function assign(
  lms: Lms,
  visit: Omit<Visit, 'destination'>,
  plan: object,
  query = '',
): Promise<Link> {
  const picker = await launch(lms, { ...visit, destination: 'picker' });
  const { form } = await readApi<{ form: { jwt: string } }>(picker, `/api/assign${query}`, plan);
  const [link] = await acceptDeepLink(lms, visit.course, form.jwt, visit.form);
  if (!link) throw new Error('The picker sent back no activity.');
  return link;
}
