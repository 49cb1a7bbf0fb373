import { memo, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Field } from '@/lib/games/hurkle/field';
import { span } from '@/lib/questions/presets';
import { labelledEvery, mapScale, VERGE, writeNumber } from './map-scale';

const MAX_SIDE_WITH_BUSHES = 16;
const BUSH = 'm-6.5 4a3.5 3.5 0 0 1 1.5-6 5.1 5.1 0 0 1 10 0 3.5 3.5 0 0 1 1.5 6z';

/** The meadow, its lines and its labelled axes. */
export const MapGround = memo(function MapGround({ field }: { field: Field }): ReactNode {
  const t = useTranslations('hurkle.compass');
  const { area, width, height, toDrawing } = mapScale(field);
  const isLine = field.layout === 'line';
  const columns = span(area.x.min, area.x.max).map((x) => ({
    value: x,
    at: toDrawing({ x, y: 0 }).x,
  }));
  const rows = span(area.y.min, area.y.max).map((y) => ({
    value: y,
    at: toDrawing({ x: 0, y }).y,
  }));
  const isLabelled = ({ value }: { value: number }): boolean => value % labelledEvery(field) === 0;
  const lines = (keep: (line: { value: number }) => boolean): string =>
    [
      ...columns.filter(keep).map(({ at }) => (isLine ? `M${at} -10v20` : `M${at} 0v${height}`)),
      ...rows.filter(keep).map(({ at }) => `M0 ${at}h${width}`),
    ].join('');
  const bushes =
    field.side > MAX_SIDE_WITH_BUSHES
      ? []
      : columns.flatMap((column) => rows.map((row) => `M${column.at} ${row.at}${BUSH}`));
  return (
    <>
      <rect
        className="hurkle-meadow"
        x={-VERGE}
        y={-VERGE}
        width={width + 2 * VERGE}
        height={height + 2 * VERGE}
        rx="12"
      />
      <path className="hurkle-lines minor" d={lines((line) => !isLabelled(line))} />
      <path className="hurkle-lines" d={lines(isLabelled)} />
      <path className="hurkle-lines axes" d={lines(({ value }) => value === 0)} />
      <path className="hurkle-bushes" d={bushes.join('')} />
      <g className={area.x.min < 0 ? 'hurkle-labels signed' : 'hurkle-labels'}>
        {columns.filter(isLabelled).map(({ value, at }) => (
          <text key={value} x={at} y={height + VERGE + 18}>
            {writeNumber(value)}
          </text>
        ))}
        <text className="axis-name" x={width + VERGE + 10} y={height + VERGE + 18}>
          x
        </text>
        {!isLine && (
          <>
            {rows.filter(isLabelled).map(({ value, at }) => (
              <text key={value} x={-VERGE - 4} y={at + 6} textAnchor="end">
                {writeNumber(value)}
              </text>
            ))}
            <text className="axis-name" x={-VERGE - 9} y={-VERGE - 4}>
              y
            </text>
            <text className="compass" x={width / 2} y={-VERGE - 5}>
              {t('north')} ↑
            </text>
            <text className="compass" x={width + VERGE + 12} y={height / 2}>
              {t('east')}
              <tspan x={width + VERGE + 12} dy="15">
                →
              </tspan>
            </text>
          </>
        )}
      </g>
    </>
  );
});
