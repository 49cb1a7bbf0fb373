import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { notFound } from 'next/navigation';
import { Card, Heading, nameOf, Table, titleOf } from '@/components/admin/parts';
import { ENROLMENT_COLUMNS } from '@/components/admin/enrolment-columns';
import { PrivacyCards } from '@/components/admin/privacy-cards';
import type { PageProps } from '@/lib/server/admin/page-query';
import { requireAdmin } from '@/lib/server/admin/require-admin';
import { counted } from '@/lib/store/admin/audit';
import { readPerson } from '@/lib/store/privacy/records';
import { holdingsOf } from '@/lib/store/privacy/subject';

// The name stays out of the title, which browsers keep in their history.
export const metadata: Metadata = { title: 'Person' };

export default async function PersonPage(
  props: PageProps<{ personId: string }>,
): Promise<ReactNode> {
  const admin = await requireAdmin();
  const person = (await readPerson(admin, (await props.params).personId)) ?? notFound();
  const { identity } = person;
  const subject = { kind: 'person', id: person.id } as const;
  const { rounds, sets } = await holdingsOf(admin, subject);
  return (
    <>
      <Heading title={nameOf(person)}>
        {identity && (
          <>
            Known to <a href={`/admin/lmses/${identity.lmsId}`}>{identity.lms.name}</a> by the id{' '}
            <code>{identity.sub}</code>.
          </>
        )}
      </Heading>
      {person.enrolments.length > 0 && (
        <Card title="Courses">
          <Table
            label="Courses"
            rows={person.enrolments}
            columns={{
              Course: ({ course }) => <a href={`/admin/courses/${course.id}`}>{titleOf(course)}</a>,
              ...ENROLMENT_COLUMNS,
            }}
          />
        </Card>
      )}
      <PrivacyCards subject={subject}>
        <p>
          Erases their name, id and {counted(rounds, 'round')}, with the answers and grades. Take
          them out of the course in the LMS first, or its roster brings their name back.
        </p>
        {sets > 0 && (
          <p className="notice warn">
            They own {counted(sets, 'question set')}. Any that an activity uses stays, with no
            owner. The rest go, pictures included.
          </p>
        )}
      </PrivacyCards>
    </>
  );
}
