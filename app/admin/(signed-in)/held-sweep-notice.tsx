import type { ReactNode } from 'react';
import { Moment } from '@/components/admin/moment';
import { requireAdmin } from '@/lib/server/admin/require-admin';
import { counted } from '@/lib/store/admin/audit';
import { heldSweep } from '@/lib/store/privacy/sweep';

/** Shows only while a retention sweep waits for an admin. */
export async function HeldSweepNotice(): Promise<ReactNode> {
  const held = await heldSweep(await requireAdmin());
  if (!held) return null;
  const { period, now, due, total } = held;
  return (
    <p role="status" className="notice warn">
      <strong>Retention is waiting for an admin.</strong> It would erase {counted(due, 'enrolment')}{' '}
      of {total.toLocaleString('en')} at once. It last ran on <Moment at={period.sweptAt} />, and
      the database’s clock now says <Moment at={now} />. If that is right,{' '}
      <a href={`/admin/retention?days=${period.days}`}>review the erasure</a>.
    </p>
  );
}
