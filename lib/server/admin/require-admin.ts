import { cookies } from 'next/headers';
import { redirect } from 'next/navigation';
import { cache } from 'react';
import type { Admin } from '@/lib/store/admin/author';
import { adminCookieName, adminOfCookie } from './session-cookie';

/** Each page calls this itself, because Next can render a page without its layout. */
export const requireAdmin = cache(async (): Promise<Admin> => {
  const jar = await cookies();
  return (await adminOfCookie(jar.get(adminCookieName())?.value)) ?? redirect('/admin/sign-in');
});
