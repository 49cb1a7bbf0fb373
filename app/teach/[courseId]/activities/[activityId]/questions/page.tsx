import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Pager } from '@/components/reports/pager';
import { activityPath } from '@/components/reports/paths';
import { QuestionTable } from '@/components/reports/question-table';
import { EmptyState } from '@/components/ui/empty-state';
import {
  openPage,
  orRefusalPage,
  pageSchema,
  type TeachProps,
  titled,
} from '@/lib/server/pages/teach-page';
import { readQuestionPage } from '@/lib/store/reports/questions';

export const generateMetadata = titled('reports.everyQuestion');

export default async function QuestionsPage(props: TeachProps<'activityId'>): Promise<ReactNode> {
  const { actor, courseId, activityId, query } = await openPage(props);
  const page = pageSchema.parse(query.page);
  const { activity, ...listing } = await orRefusalPage(readQuestionPage(actor, activityId, page));
  const t = await getTranslations('reports');

  return (
    <>
      <header>
        <a className="back" href={activityPath(courseId, activityId)}>
          {activity.title}
        </a>
        <h1>{t('everyQuestion')}</h1>
      </header>
      {listing.total > 0 ? (
        <QuestionTable questions={listing.items} />
      ) : (
        <EmptyState title={t('noAnswers')}>{t('empty.text')}</EmptyState>
      )}
      <Pager label={t('questions')} listing={listing} hrefOf={(to) => `?page=${to}`} />
    </>
  );
}
