import { getFormatter, getLocale, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { figureFormat } from '@/components/charts/figure-format';
import { MEASURES } from '@/components/progress/growth-measures';
import { LimitNote } from '@/components/progress/limit-note';
import { PrintBar } from '@/components/progress/print-bar';
import { PupilMap } from '@/components/progress/pupil-map';
import { DAY } from '@/components/progress/reason-text';
import { ScopeNote } from '@/components/progress/scope-note';
import { writeSolved } from '@/components/progress/write-facts';
import '@/components/progress/sheets.css';
import { pupilPath } from '@/components/reports/paths';
import { pupilName } from '@/components/reports/pupil-name';
import { factsToPractise, pupilMap } from '@/lib/progress/fact-map';
import { openPupil, type PupilPageProps } from '@/lib/server/pages/progress-page';
import { titled } from '@/lib/server/pages/teach-page';
import { readGrowth } from '@/lib/store/progress/growth';

const WEEKS = 6;
const FACTS_FOR_HOME = 4;

export const generateMetadata = titled('progress.report.link');

export default async function ParentReportPage(props: PupilPageProps): Promise<ReactNode> {
  const { report, pupil, place, timeZone } = await openPupil(props);
  const [weeks, t, teach, format, locale] = await Promise.all([
    readGrowth(report, timeZone),
    getTranslations('progress'),
    getTranslations('teach'),
    getFormatter(),
    getLocale(),
  ]);
  const figure = figureFormat(locale);
  const name = pupilName(pupil, teach);
  const facts = pupilMap(pupil.mastery, report.assigned);
  const forHome = factsToPractise(pupil.mastery, ['weak', 'slow']).slice(0, FACTS_FOR_HOME);

  return (
    <>
      <PrintBar
        print={t('print')}
        back={t('backTo', { name })}
        backPath={pupilPath(place, pupil.id)}
      />
      <article className="sheet card stack">
        <h1>{t('report.title', { name })}</h1>
        <ScopeNote report={report} />
        {facts.length > 0 && (
          <>
            <p className="sheet-summary">
              {t('report.summary', {
                name,
                fluent: pupil.mastery.counts.fluent,
                total: facts.length,
              })}
            </p>
            <PupilMap facts={facts}>
              <p className="hint">
                <LimitNote pupil={pupil} />
              </p>
            </PupilMap>
          </>
        )}
        {weeks.length === 0 ? (
          <p>{t(pupil.absence?.kind === 'other-days' ? 'emptyDays' : 'empty')}</p>
        ) : (
          <div className="table-scroll" role="group" aria-label={t('growth.title')} tabIndex={0}>
            <table className="table">
              <thead>
                <tr>
                  <th scope="col">{t('growth.week')}</th>
                  {MEASURES.map((measure) => (
                    <th key={measure.name} scope="col" className="number">
                      {t(`growth.${measure.name}.title`, { pupils: 1 })}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {weeks.slice(-WEEKS).map((week) => (
                  <tr key={week.start.getTime()}>
                    <th scope="row">{format.dateTime(week.start, DAY)}</th>
                    {MEASURES.map(({ name: measure, unit, valueOf }) => (
                      <td key={measure} className="number">
                        {figure(valueOf(week, 1), unit)}
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        )}
        {forHome.length > 0 && (
          <>
            <h2>{t('report.atHome')}</h2>
            <p>{t('report.advice')}</p>
            <ul className="plain-list sheet-facts">
              {forHome.map(writeSolved).map((fact) => (
                <li key={fact}>{fact}</li>
              ))}
            </ul>
          </>
        )}
      </article>
    </>
  );
}
