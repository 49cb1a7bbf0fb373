import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { ParentSheets } from '@/components/parents/parent-sheets';
import { PrintBar } from '@/components/progress/print-bar';
import { Pager } from '@/components/reports/pager';
import { parentSheetsPath, progressPath } from '@/components/reports/paths';
import { openProgress } from '@/lib/server/pages/progress-page';
import { pageSchema, type TeachProps, titled } from '@/lib/server/pages/teach-page';
import { readParentNews } from '@/lib/store/reports/parents';

/** Room for any class, and few enough for a browser to print. */
const SHEETS_AT_ONCE = 100;

export const generateMetadata = titled('progress.report.forAll');

export default async function ParentReportsPage(props: TeachProps): Promise<ReactNode> {
  const { report, place, timeZone } = await openProgress(props);
  const total = report.pupils.length;
  const pages = Math.max(1, Math.ceil(total / SHEETS_AT_ONCE));
  const page = Math.min(pages, pageSchema.parse((await props.searchParams).page));
  const items = report.pupils.slice((page - 1) * SHEETS_AT_ONCE, page * SHEETS_AT_ONCE);
  const [news, t] = await Promise.all([
    readParentNews(report, items, timeZone),
    getTranslations('progress'),
  ]);
  return (
    <>
      <PrintBar print={t('print')} back={t('fact.backToClass')} backPath={progressPath(place)}>
        <span className="hint">{t('report.count', { count: news.length })}</span>
        <Pager
          label={t('report.forAll')}
          listing={{ items, page, pages, total }}
          hrefOf={(to) => parentSheetsPath(place, to)}
        />
      </PrintBar>
      <ParentSheets report={report} news={news} />
    </>
  );
}
