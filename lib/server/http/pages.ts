import { log } from '@/lib/base/log';
import { appPath } from '@/lib/base/paths';
import { settings } from '@/lib/base/settings';
import { type Handler, sendText } from './handler';

// Only sign-in forms are posted to Next, which would read a body of any size into memory.
const MAX_BODY_BYTES = 64 * 1024;

async function loadNext(): Promise<Handler> {
  const { publicUrl, port } = settings();
  const dev = process.env.NODE_ENV === 'development';
  process.env.NEXTAUTH_URL = publicUrl;
  if (!dev) logWhatNextPrints();
  const { default: next } = await import('next');
  const pages = next({ dir: appPath(), dev, webpack: true, port });
  await pages.prepare();
  return pages.getRequestHandler();
}

/** Next prints plain text, and a page's error whole, with whatever data is attached to it. */
function logWhatNextPrints(): void {
  const errorIn = (parts: unknown[]): unknown =>
    parts.find((part) => part instanceof Error) ?? new Error(parts.join(' '));
  console.error = (...parts) => log.error({ err: errorIn(parts) }, 'A page failed');
  console.warn = (...parts) => log.warn({ err: errorIn(parts) }, 'Next warned');
  console.log = () => undefined;
}

/** Next loads when a page is first wanted: pupils never need it, and start-up is quicker. */
export function pagesHandler(): Handler {
  let loaded: Promise<Handler> | undefined;
  return async (request, response) => {
    const { 'content-length': length = 0, 'transfer-encoding': encoding } = request.headers;
    if (encoding) return sendText(response, 411, 'Send a Content-Length.');
    if (Number(length) > MAX_BODY_BYTES) {
      return sendText(response, 413, `The request is larger than ${MAX_BODY_BYTES} bytes.`);
    }
    // Layouts are not given the query, and need its language.
    request.headers['x-lang'] = /[?&]lang=([\w-]+)/.exec(request.url ?? '')?.[1] ?? '';
    return (await (loaded ??= loadNext()))(request, response);
  };
}
