import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ROLE_NAMES } from '@/components/admin/enrolment-columns';
import { Heading, nameOf, Pager, SearchForm, Table, titleOf } from '@/components/admin/parts';
import { EmptyState } from '@/components/ui/empty-state';
import { type PageProps, readQuery } from '@/lib/server/admin/page-query';
import { requireAdmin } from '@/lib/server/admin/require-admin';
import { findPeople } from '@/lib/store/privacy/search';
import { DoneNotice } from '../done-notice';

export const metadata: Metadata = { title: 'People' };

const MOST_COURSES_NAMED = 3;

function listCourses(titles: (string | null)[]): string {
  const named = titles.slice(0, MOST_COURSES_NAMED).map((title) => titleOf({ title }));
  const more = titles.length - named.length;
  return [...named, ...(more > 0 ? [`${more} more`] : [])].join(', ') || 'None';
}

export default async function PeoplePage(props: PageProps): Promise<ReactNode> {
  const admin = await requireAdmin();
  const { q, page, erased } = await readQuery(props);
  const { rows, number, hasMore } = await findPeople(admin, { text: q, page });
  return (
    <>
      <Heading title="People">Find a pupil or a teacher, to export or erase their records.</Heading>
      <DoneNotice entry={erased} verb="Erased" />
      <SearchForm label="Name, or id in the LMS" q={q} />
      {rows.length === 0 ? (
        <EmptyState title={q ? 'Nobody matches' : 'Nobody here yet'}>
          {q
            ? 'Where an LMS sends no names, search by id or look in the person’s course.'
            : 'People appear when they or their teacher first launch from an LMS.'}
        </EmptyState>
      ) : (
        <div className="card">
          <Table
            label="People"
            rows={rows}
            columns={{
              Name: (person) => <a href={`/admin/people/${person.id}`}>{nameOf(person)}</a>,
              Role: ({ role }) => ROLE_NAMES[role ?? 'teacher'],
              Courses: ({ courses }) => listCourses(courses),
              LMS: ({ lms }) => lms,
              'Id in the LMS': ({ sub }) => <code>{sub}</code>,
            }}
          />
        </div>
      )}
      <Pager page={number} hasMore={hasMore} q={q} />
    </>
  );
}
