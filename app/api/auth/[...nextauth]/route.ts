import NextAuth from 'next-auth';
import type { NextRequest } from 'next/server';
import { adminAuthOptions } from '@/lib/server/admin/auth-options';
import { browserCookie, browserToken } from '@/lib/server/admin/browser-cookie';

interface Context {
  params: Promise<{ nextauth: string[] }>;
}

async function handle(request: NextRequest, context: Context): Promise<Response> {
  const [action] = (await context.params).nextauth;
  // Through this action anyone could write to our log.
  if (action === '_log') return new Response(null, { status: 404 });
  const browser = browserToken(request);
  let signedIn = false;
  const options = adminAuthOptions(browser, () => (signedIn = true));
  const response = (await NextAuth(request, context, options)) as Response;
  if (signedIn) response.headers.append('set-cookie', browserCookie(browser));
  return response;
}

export { handle as GET, handle as POST };
