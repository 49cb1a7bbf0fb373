import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { FilterFields } from '@/components/reports/filter-fields';
import { coursePath, CSV_KINDS, type FilterQuery } from '@/components/reports/paths';
import { requireTeacher } from '@/lib/server/pages/require-teacher';
import { orRefusalPage, titled } from '@/lib/server/pages/teach-page';
import { listActivityTitles } from '@/lib/store/reports/downloads';

interface Props {
  params: Promise<{ courseId: string }>;
  searchParams: Promise<FilterQuery>;
}

export const generateMetadata = titled('downloads.title');

export default async function DownloadsPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { courseId } = await params;
  const activities = await orRefusalPage(listActivityTitles(await requireTeacher(courseId)));
  const [t, query] = await Promise.all([getTranslations('downloads'), searchParams]);

  return (
    <>
      <h1>{t('title')}</h1>
      <form className="card stack report-form" action={`${coursePath(courseId)}/csv`}>
        <fieldset>
          <legend>{t('what')}</legend>
          {CSV_KINDS.map((kind, index) => (
            <label key={kind} className="check">
              <input type="radio" name="rows" value={kind} defaultChecked={index === 0} />
              <span>
                {t(`rows.${kind}`)} <span className="hint">{t(`hints.${kind}`)}</span>
              </span>
            </label>
          ))}
        </fieldset>
        <div className="row">
          <FilterFields query={query} activities={activities} />
        </div>
        <p className="hint">{t('datesHint')}</p>
        <div>
          <button className="button primary">{t('download')}</button>
        </div>
      </form>
    </>
  );
}
