import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { ParentSheets } from '@/components/parents/parent-sheets';
import { PrintBar } from '@/components/progress/print-bar';
import { parentSheetsPath, pupilPath } from '@/components/reports/paths';
import { pupilName } from '@/components/reports/pupil-name';
import { openPupil, type PupilPageProps } from '@/lib/server/pages/progress-page';
import { titled } from '@/lib/server/pages/teach-page';
import { readParentNews } from '@/lib/store/reports/parents';

export const generateMetadata = titled('progress.report.link');

export default async function ParentReportPage(props: PupilPageProps): Promise<ReactNode> {
  const { report, pupil, place, timeZone } = await openPupil(props);
  const [news, t, teach] = await Promise.all([
    readParentNews(report, [pupil], timeZone),
    getTranslations('progress'),
    getTranslations('teach'),
  ]);
  const back = t('backTo', { name: pupilName(pupil, teach) });
  return (
    <>
      <PrintBar print={t('print')} back={back} backPath={pupilPath(place, pupil.id)}>
        <a href={parentSheetsPath(place)}>{t('report.everyone')}</a>
      </PrintBar>
      <ParentSheets report={report} news={news} />
    </>
  );
}
