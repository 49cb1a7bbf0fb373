import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { shortageIn } from '@/lib/progress/evidence';
import './charts.css';
import { LazyPlot } from './lazy-plot';
import type { Trend } from './trend';
import { useFigure } from './use-figure';

/** A chart with labelled axes, and the same figures as a table. Put several in `.columns`. */
export function TrendChart(trend: Trend): ReactNode {
  const t = useTranslations('charts');
  const tEvidence = useTranslations('evidence');
  const format = useFigure();
  const { title, xLabel, unit, labels, series } = trend;
  const hasThinPoint = series.some(({ values, evidence }) =>
    evidence?.some((each, index) => values[index] !== null && shortageIn(each)),
  );
  return (
    <figure className="trend-chart card">
      <figcaption>{title}</figcaption>
      <div className="trend-frame">
        <LazyPlot {...trend} />
      </div>
      {hasThinPoint && <p className="hint">{tEvidence('points')}</p>}
      <details>
        <summary>{t('asTable')}</summary>
        <div className="trend-table" role="group" aria-label={title} tabIndex={0}>
          <table className="table">
            <thead>
              <tr>
                <th scope="col">{xLabel}</th>
                {series.map(({ name }) => (
                  <th key={name} scope="col" className="number">
                    {name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {labels.map((label, index) => (
                <tr key={index}>
                  <th scope="row">{label}</th>
                  {series.map(({ name, values, evidence }) => (
                    <td key={name} className="number">
                      {format(values[index] ?? null, unit, evidence?.[index])}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </details>
    </figure>
  );
}
