import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { AnswersTable, ClassAnswersTable } from '@/components/progress/fact-answers';
import '@/components/progress/fact-grids.css';
import { ScopeNote } from '@/components/progress/scope-note';
import '@/components/progress/progress.css';
import { writeSolved } from '@/components/progress/write-facts';
import { Pager } from '@/components/reports/pager';
import { factPath, progressPath, pupilPath } from '@/components/reports/paths';
import { pupilName } from '@/components/reports/pupil-name';
import { EmptyState } from '@/components/ui/empty-state';
import { factOfKey } from '@/lib/progress/fact-map';
import type { Fact } from '@/lib/questions/question';
import { openProgress, type ProgressPage } from '@/lib/server/pages/progress-page';
import { pageSchema, type TeachProps, titled } from '@/lib/server/pages/teach-page';
import { readClassAtFact, readFactAnswers } from '@/lib/store/progress/fact-answers';

export const generateMetadata = titled('progress.fact.answers');

async function ForClass({
  report,
  place,
  fact,
}: ProgressPage & { fact: Fact }): Promise<ReactNode> {
  const [atFact, t] = await Promise.all([
    readClassAtFact(report, fact),
    getTranslations('progress'),
  ]);
  return (
    <>
      <header className="row spread">
        <h1>{writeSolved(fact)}</h1>
        <a href={progressPath(place)}>{t('fact.backToClass')}</a>
      </header>
      <ScopeNote report={report} from={null} />
      <p className="hint no-print">{t('fact.classHint')}</p>
      <div className="card table-card">
        <ClassAnswersTable place={place} fact={fact} {...atFact} />
      </div>
    </>
  );
}

async function ForPupil({
  report,
  place,
  fact,
  page,
}: ProgressPage & { fact: Fact; page: number }): Promise<ReactNode> {
  const pupil = report.pupils[0] ?? notFound();
  const [answers, t, teach] = await Promise.all([
    readFactAnswers(report.scope, fact, page),
    getTranslations('progress'),
    getTranslations('teach'),
  ]);
  const pagePath = (wanted: number): string =>
    factPath(place, fact, { pupil: pupil.id, page: wanted });
  return (
    <>
      <header className="row spread">
        <h1>{writeSolved(fact)}</h1>
        <a href={pupilPath(place, pupil.id)}>{pupilName(pupil, teach)}</a>
      </header>
      <ScopeNote report={report} from={null} />
      {answers.total === 0 ? (
        <EmptyState title={t('fact.empty')}>{t('fact.emptyHint')}</EmptyState>
      ) : (
        <div className="card table-card">
          <AnswersTable courseId={place.courseId} answers={answers.items} />
        </div>
      )}
      <Pager label={t('fact.answers')} listing={answers} hrefOf={pagePath} />
    </>
  );
}

/** The answers behind one cell of a heat map. */
export default async function FactPage(props: TeachProps<'fact'>): Promise<ReactNode> {
  const [{ fact: key }, { pupil, page }] = await Promise.all([props.params, props.searchParams]);
  const opened = await openProgress(props, pupil?.toString());
  const fact = factOfKey(key) ?? notFound();
  return pupil === undefined ? (
    <ForClass {...opened} fact={fact} />
  ) : (
    <ForPupil {...opened} fact={fact} page={pageSchema.parse(page)} />
  );
}
