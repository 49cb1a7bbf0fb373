import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

/** Dates whatever is printed, since the tables' days carry no year. */
export default function CourseTemplate({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations('teach');
  const day = useFormatter().dateTime(new Date(), { dateStyle: 'long' });
  return (
    <>
      <p className="hint print-only printed-on">{t('printedOn', { day })}</p>
      {children}
    </>
  );
}
