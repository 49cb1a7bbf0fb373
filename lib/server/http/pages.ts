import { appPath } from '@/lib/store/app-path';
import { log } from '../log';
import { settings } from '../settings';
import type { Handler } from './handler';

async function loadNext(): Promise<Handler> {
  const { publicUrl, port } = settings();
  const dev = process.env.NODE_ENV === 'development';
  process.env.NEXTAUTH_URL = publicUrl;
  // Next prints a page's error whole, with whatever data is attached to it.
  if (!dev) console.error = logPageError;
  const { default: next } = await import('next');
  const pages = next({ dir: appPath(), dev, webpack: true, port, quiet: !dev });
  await pages.prepare();
  return pages.getRequestHandler();
}

function logPageError(...parts: unknown[]): void {
  const err = parts.find((part) => part instanceof Error) ?? new Error(parts.join(' '));
  log.error({ err }, 'A page failed');
}

/** Next loads when a page is first wanted: pupils never need it, and start-up is quicker. */
export function pagesHandler(): Handler {
  let loaded: Promise<Handler> | undefined;
  return async (request, response) => {
    // Layouts are not given the query, and need its language.
    request.headers['x-lang'] = /[?&]lang=([\w-]+)/.exec(request.url ?? '')?.[1] ?? '';
    return (await (loaded ??= loadNext()))(request, response);
  };
}
