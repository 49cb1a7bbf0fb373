import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { FilterFields } from '@/components/reports/filter-fields';
import { coursePath, CSV_KINDS } from '@/components/reports/paths';
import { openPage, orRefusalPage, type TeachProps, titled } from '@/lib/server/pages/teach-page';
import { listActivityTitles } from '@/lib/store/reports/downloads';

export const generateMetadata = titled('downloads.title');

export default async function DownloadsPage(props: TeachProps): Promise<ReactNode> {
  const { actor, courseId, query } = await openPage(props);
  const activities = await orRefusalPage(listActivityTitles(actor));
  const t = await getTranslations('downloads');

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
