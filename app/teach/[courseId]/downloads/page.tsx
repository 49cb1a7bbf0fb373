import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { coursePath, CSV_KINDS } from '@/components/reports/paths';
import { orRefusalPage, type Query, titled } from '@/lib/server/teach-page';
import { requireTeacher } from '@/lib/server/teacher-session';
import { listActivityTitles } from '@/lib/store/reports/downloads';

interface Props {
  params: Promise<{ courseId: string }>;
  searchParams: Query;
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
        <label className="field">
          {t('columns.activity')}
          <select name="activity" defaultValue={query.activity?.toString()}>
            <option value="">{t('wholeCourse')}</option>
            {activities.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
        </label>
        <div className="row">
          {['from', 'to'].map((end) => (
            <label key={end} className="field">
              {t(end)}
              <input
                type="date"
                name={end}
                min="1900-01-01"
                max="2999-12-31"
                defaultValue={query[end]}
              />
            </label>
          ))}
        </div>
        <p className="hint">{t('datesHint')}</p>
        <div>
          <button className="button primary">{t('download')}</button>
        </div>
      </form>
    </>
  );
}
