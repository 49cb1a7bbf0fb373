import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { TrendChart } from '@/components/charts/trend-chart';
import type { Week } from '@/lib/store/progress/growth';
import { MEASURES } from './growth-measures';
import { DAY } from './reason-text';

/** Amounts are means over the `pupils` in the report. */
export function GrowthCharts({ weeks, pupils }: { weeks: Week[]; pupils: number }): ReactNode {
  const t = useTranslations('progress.growth');
  const format = useFormatter();
  if (weeks.length === 0) return null;
  const labels = weeks.map(({ start }) => format.dateTime(start, DAY));
  return (
    <section className="stack" aria-labelledby="growth">
      <h2 id="growth">{t('title')}</h2>
      <div className="columns growth-charts">
        {MEASURES.map(({ name, unit, valueOf, answersIn }) => {
          const title = t(`${name}.title`, { pupils });
          const values = weeks.map((week) => valueOf(week, pupils));
          const evidence =
            answersIn &&
            weeks.map((week) => ({
              answers: answersIn(week),
              ...(pupils > 1 && { pupils: week.answering }),
            }));
          return (
            <TrendChart
              key={name}
              title={title}
              xLabel={t('week')}
              yLabel={t(`${name}.axis`)}
              unit={unit}
              labels={labels}
              series={[{ name: title, values, evidence }]}
              shape={name === 'minutes' ? 'bar' : 'line'}
            />
          );
        })}
      </div>
    </section>
  );
}
