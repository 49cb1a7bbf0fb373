import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Door } from '@/components/admin/door';
import { WelcomeForm } from '@/components/admin/welcome-form';
import { SHORTEST_PASSWORD } from '@/lib/auth/passwords';

export const metadata: Metadata = { title: 'Choose a password' };

export default function WelcomePage(): ReactNode {
  return (
    <Door title="Choose a password">
      <WelcomeForm shortestPassword={SHORTEST_PASSWORD} />
    </Door>
  );
}
