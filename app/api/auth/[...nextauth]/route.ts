import NextAuth from 'next-auth';
import type { NextRequest } from 'next/server';
import { adminAuthOptions } from '@/lib/server/admin/auth-options';

interface Context {
  params: Promise<{ nextauth: string[] }>;
}

async function handle(request: NextRequest, context: Context): Promise<Response> {
  const [action] = (await context.params).nextauth;
  // Through this action anyone could write to our log.
  if (action === '_log') return new Response(null, { status: 404 });
  return (await NextAuth(request, context, adminAuthOptions())) as Response;
}

export { handle as GET, handle as POST };
