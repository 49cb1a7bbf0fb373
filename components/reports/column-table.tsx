import { useLocale, useTimeZone } from 'next-intl';
import type { ReactNode } from 'react';
import type { Unit } from '@/components/charts/figure-format';
import { type Cell, type Sort, SortableTable } from '@/components/charts/sortable-table';
import { useFigure } from '@/components/charts/use-figure';
import type { Evidence } from '@/lib/progress/evidence';

export type ColumnOf<Item> = { label: string } & (
  | { unit: Unit; figure(item: Item): number | null; evidence?(item: Item): Evidence }
  | { moment(item: Item): Date | null }
  | { numeric?: boolean; cell(item: Item): Cell }
);

interface Props<Item> {
  label: string;
  items: Item[];
  /** False stands for a column that this game has no use for. */
  columns: (ColumnOf<Item> | false)[];
  sortedBy?: Sort;
}

const MOMENT = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;

/** A card with a sortable table, whose every heading is written beside the way to fill its cells. */
export function ColumnTable<Item>({ items, columns, ...table }: Props<Item>): ReactNode {
  const locale = useLocale();
  const format = useFigure();
  const calendar = new Intl.DateTimeFormat(locale, { ...MOMENT, timeZone: useTimeZone() });
  const figureCell = (value: number | null, unit: Unit, evidence?: Evidence): Cell => ({
    content: format(value, unit, evidence),
    sortBy: value,
  });

  function cellOf(column: ColumnOf<Item>, item: Item): Cell {
    if ('cell' in column) return column.cell(item);
    if ('figure' in column) {
      return figureCell(column.figure(item), column.unit, column.evidence?.(item));
    }
    const time = column.moment(item)?.getTime();
    return time ? { content: calendar.format(time), sortBy: time } : figureCell(null, 'time');
  }

  const shown = columns.filter((column) => column !== false);
  return (
    <div className="card table-card">
      <SortableTable
        {...table}
        columns={shown.map((column) => ({
          label: column.label,
          numeric: !('cell' in column) || column.numeric,
        }))}
        rows={items.map((item, index) => ({
          key: String(index),
          cells: shown.map((column) => cellOf(column, item)),
        }))}
      />
    </div>
  );
}
