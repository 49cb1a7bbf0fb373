import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Moment } from '@/components/admin/moment';
import { Card, Heading, SearchForm, Table } from '@/components/admin/parts';
import { EmptyState } from '@/components/ui/empty-state';
import { FAILURE_CODES } from '@/lib/lti/failure-codes';
import { type PageProps, readQuery } from '@/lib/server/admin/page-query';
import { requireAdmin } from '@/lib/server/admin/require-admin';
import { MOST_LISTED, recentFailures } from '@/lib/store/lti/failures';

export const metadata: Metadata = { title: 'Failed launches' };

const CAUSES = new Map(Object.entries(FAILURE_CODES).map(([code, { cause }]) => [code, cause]));

export default async function LaunchesPage(props: PageProps): Promise<ReactNode> {
  const admin = await requireAdmin();
  const { q } = await readQuery(props);
  // A code is often read out by a child, who says no hyphen.
  const wanted = q.toLowerCase().replace(/\s+/g, '-');
  const failures = await recentFailures(admin, wanted || undefined);
  const codes = new Set(CAUSES.has(wanted) ? [wanted] : failures.map(({ code }) => code));
  return (
    <>
      <Heading title="Failed launches">
        Whoever cannot get in is shown a code. Failures are counted by the hour, and name nobody.
      </Heading>
      <SearchForm label="Look up a code" q={q} list="codes" />
      <datalist id="codes">
        {[...CAUSES.keys()].map((code) => (
          <option key={code} value={code} />
        ))}
      </datalist>
      {failures.length === MOST_LISTED && (
        <p className="muted">These are the latest {MOST_LISTED} rows. Older ones are left out.</p>
      )}
      {codes.size === 0 && (
        <EmptyState title={q ? `There is no code “${q}”` : 'No launch has failed lately'}>
          {q
            ? 'A code looks like unknown-deployment.'
            : 'One that does will show here, with its cause.'}
        </EmptyState>
      )}
      {[...codes].map((code) => (
        <Card key={code} title={code}>
          <p>{CAUSES.get(code)}</p>
          {failures.length === 0 ? (
            <p className="muted">No launch has failed this way lately.</p>
          ) : (
            <Table
              label={code}
              rows={failures.filter((failure) => failure.code === code)}
              columns={{
                Latest: ({ lastAt }) => <Moment at={lastAt} />,
                Times: ({ count }) => count,
                LMS: ({ lms, lmsId }) =>
                  lms ? <a href={`/admin/lmses/${lmsId}`}>{lms.name}</a> : 'Unknown',
                Detail: ({ detail }) => detail || 'None',
              }}
            />
          )}
        </Card>
      ))}
    </>
  );
}
