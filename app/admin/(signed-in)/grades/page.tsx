import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { AdminForm } from '@/components/admin/admin-form';
import { Moment } from '@/components/admin/moment';
import { Heading, titleOf } from '@/components/admin/parts';
import { EmptyState } from '@/components/ui/empty-state';
import { type PageProps, readQuery } from '@/lib/server/admin/page-query';
import { requireAdmin } from '@/lib/server/admin/require-admin';
import { counted } from '@/lib/store/admin/audit';
import { undeliveredGrades } from '@/lib/store/lti/grade-status';
import teachersWords from '@/messages/en/lti.json';
import { DoneNotice } from '../done-notice';

export const metadata: Metadata = { title: 'Undelivered grades' };

const CAUSES = new Map(Object.entries(teachersWords.grade));

export default async function GradesPage(props: PageProps): Promise<ReactNode> {
  const groups = await undeliveredGrades(await requireAdmin());
  return (
    <>
      <Heading title="Undelivered grades">
        None of these is lost. A waiting grade is tried again by itself; a refused one needs its
        cause mended, then resending. Teachers read the same causes in their reports.
      </Heading>
      <DoneNotice entry={(await readQuery(props)).resent} verb="Resent">
        Any that fail again will come back here.
      </DoneNotice>
      {groups.length === 0 ? (
        <EmptyState title="No grade is held up">
          One that an LMS doesn’t take will show here.
        </EmptyState>
      ) : (
        <ul className="card plain-list admin-list">
          {groups.map(
            ({ activityId, activityTitle, cause, refused, count, oldestAt, ...place }) => (
              <li key={`${activityId} ${cause}`} className="row spread">
                <div className="admin-grow">
                  <h2>
                    {activityTitle}{' '}
                    <span className={`badge ${refused ? 'bad' : 'warn'}`}>
                      {counted(count, 'grade')} {refused ? 'refused' : 'waiting'}
                    </span>
                  </h2>
                  <p className="hint">
                    {titleOf({ title: place.courseTitle })} · {place.lmsName}
                    {oldestAt && (
                      <>
                        {' '}
                        · oldest from <Moment at={oldestAt} />
                      </>
                    )}
                  </p>
                  <p>{CAUSES.get(cause)}</p>
                </div>
                <AdminForm
                  action="grades/resend"
                  hidden={{ activityId }}
                  submit="Resend"
                  label={`Resend ${activityTitle}`}
                  look="small"
                />
              </li>
            ),
          )}
        </ul>
      )}
    </>
  );
}
