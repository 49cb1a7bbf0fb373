import type { ReactNode } from 'react';
import {
  type Cell,
  type Column,
  type Sort,
  SortableTable,
} from '@/components/charts/sortable-table';

export type ColumnOf<Item> = Column & { cell(item: Item): Cell };

interface Props<Item> {
  label: string;
  items: Item[];
  /** False stands for a column that this game has no use for. */
  columns: (ColumnOf<Item> | false)[];
  sortedBy?: Sort;
}

/** A sortable table whose every heading is written beside the way to fill its cells. */
export function ColumnTable<Item>({ label, items, columns, sortedBy }: Props<Item>): ReactNode {
  const shown = columns.filter((column) => column !== false);
  return (
    <SortableTable
      label={label}
      sortedBy={sortedBy}
      columns={shown.map((column) => ({ label: column.label, numeric: column.numeric }))}
      rows={items.map((item, index) => ({
        key: String(index),
        cells: shown.map((column) => column.cell(item)),
      }))}
    />
  );
}
