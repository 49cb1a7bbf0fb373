import { type Area, type Field, type Point, type Span, wholeArea } from '@/lib/games/hurkle/field';

const LENGTH = 320;
/** Room around the outermost lines for a marker. */
export const VERGE = 19;

export interface MapScale {
  area: Area;
  /** The distance between neighbouring numbers. */
  step: number;
  width: number;
  height: number;
  toDrawing(point: Point): Point;
  /** The nearest place on the field. */
  toField(point: Point): Point;
}

export function mapScale(field: Field): MapScale {
  const area = wholeArea(field);
  const step = LENGTH / (field.side - 1);
  const nearest = ({ min, max }: Span, value: number): number =>
    Math.max(min, Math.min(max, Math.round(value)));
  return {
    area,
    step,
    width: LENGTH,
    height: (area.y.max - area.y.min) * step,
    toDrawing: ({ x, y }) => ({ x: (x - area.x.min) * step, y: (area.y.max - y) * step }),
    toField: ({ x, y }) => ({
      x: nearest(area.x, area.x.min + x / step),
      y: nearest(area.y, area.y.max - y / step),
    }),
  };
}

/** Bold lines go on every number, or every second, fifth or tenth, and labels at most as often. */
export function labelledEvery({ side }: Field): number {
  return [1, 2, 5].find((every) => side / every <= 13) ?? 10;
}

/** With a true minus sign, which screen readers speak. */
export const writeNumber = (value: number): string => String(value).replace('-', '−');

export function writePoint({ layout }: Field, { x, y }: Point): string {
  return layout === 'line' ? writeNumber(x) : `(${writeNumber(x)}, ${writeNumber(y)})`;
}
