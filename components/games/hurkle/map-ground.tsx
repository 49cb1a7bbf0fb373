import { memo, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Field } from '@/lib/games/hurkle/field';
import { span } from '@/lib/questions/span';
import type { MapFrame } from './map-frame';
import { labelledEvery, mapScale, VERGE, writeNumber } from './map-scale';

const MAX_SIDE_WITH_BUSHES = 16;
const BUSH = 'm-6.5 4a3.5 3.5 0 0 1 1.5-6 5.1 5.1 0 0 1 10 0 3.5 3.5 0 0 1 1.5 6z';

/** The meadow, its lines and its labelled axes. */
export const MapGround = memo(function MapGround({
  field,
  frame: { labelSize, everyX, everyY },
}: {
  field: Field;
  frame: MapFrame;
}): ReactNode {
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
  const below = height + VERGE + labelSize * 1.05;
  const above = -VERGE - labelSize * 0.3;
  const beside = width + VERGE + labelSize * 0.7;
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
      <g className={area.x.min < 0 ? 'hurkle-labels signed' : 'hurkle-labels'} fontSize={labelSize}>
        {columns
          .filter(({ value }) => value % everyX === 0)
          .map(({ value, at }) => (
            <text key={value} x={at} y={below}>
              {writeNumber(value)}
            </text>
          ))}
        <text className="axis-name" x={beside} y={below}>
          x
        </text>
        {!isLine && (
          <>
            {rows
              .filter(({ value }) => value % everyY === 0)
              .map(({ value, at }) => (
                <text key={value} x={-VERGE - 4} y={at} dy="0.35em" textAnchor="end">
                  {writeNumber(value)}
                </text>
              ))}
            <text className="axis-name" x={-VERGE - labelSize / 2} y={above}>
              y
            </text>
            <text className="compass" x={width / 2} y={above}>
              {t('north')} ↑
            </text>
            <text className="compass" x={beside} y={height / 2}>
              {t('east')}
              <tspan x={beside} dy="1em">
                →
              </tspan>
            </text>
          </>
        )}
      </g>
    </>
  );
});
