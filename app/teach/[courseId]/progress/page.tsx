import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { ClassMap } from '@/components/progress/class-map';
import { FilterForm } from '@/components/progress/filter-form';
import { GrowthCharts } from '@/components/progress/growth-charts';
import { NeedsAttention } from '@/components/progress/needs-attention';
import { progressPath } from '@/components/progress/paths';
import { PupilsTable } from '@/components/progress/pupils-table';
import { csvPath, downloadsPath } from '@/components/reports/paths';
import { EmptyState } from '@/components/ui/empty-state';
import { classMap } from '@/lib/progress/fact-map';
import { openProgress } from '@/lib/server/progress-page';
import { type Query, titled } from '@/lib/server/teach-page';
import { readGrowth } from '@/lib/store/progress/growth';

interface Props {
  params: Promise<{ courseId: string }>;
  searchParams: Query;
}

export const generateMetadata = titled('progress.title');

export default async function ProgressPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { courseId } = await params;
  const { report, place, timeZone } = await openProgress(courseId, searchParams);
  const { pupils, assigned, activities } = report;
  const [weeks, t] = await Promise.all([readGrowth(report, timeZone), getTranslations('progress')]);
  const facts = classMap(
    pupils.map(({ mastery }) => mastery),
    assigned,
  );
  const hasPractice = pupils.some(({ recent }) => recent.lastPractised);

  return (
    <>
      <header className="row spread">
        <h1>{t('title')}</h1>
        <a className="button small no-print" href={csvPath(courseId, 'summary', place.query)}>
          {t('download')}
        </a>
      </header>
      <FilterForm
        query={place.query}
        activities={activities}
        path={progressPath({ courseId, query: {} })}
      />
      {hasPractice ? (
        <>
          <div className="map-and-needs">
            {facts.length > 0 && <ClassMap place={place} facts={facts} />}
            <NeedsAttention place={place} pupils={pupils} />
          </div>
          <GrowthCharts weeks={weeks} pupils={pupils.length} />
        </>
      ) : (
        <EmptyState title={t('empty')}>{t('emptyHint')}</EmptyState>
      )}
      {pupils.length > 0 && <PupilsTable place={place} pupils={pupils} />}
      <p className="no-print">
        <a href={downloadsPath(courseId, place.query)}>{t('moreDownloads')}</a>
      </p>
    </>
  );
}
