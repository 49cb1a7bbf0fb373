import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import '@/components/admin/admin.css';

export const metadata: Metadata = { robots: { index: false } };

export default function AdminLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="admin" lang="en">
      {children}
    </div>
  );
}
