'use client';

import { useLocale } from 'next-intl';
import { type ReactNode, useState } from 'react';
import './charts.css';

export interface Column {
  label: string;
  numeric?: boolean;
}

export interface Cell {
  content: ReactNode;
  /** Defaults to the content, where that is text. Null sorts last in either direction. */
  sortBy?: number | string | null;
  href?: string;
}

interface Row {
  key: string;
  /** The first names the row. */
  cells: Cell[];
}

export interface Sort {
  column: number;
  descending: boolean;
}

interface Props {
  label: string;
  columns: Column[];
  rows: Row[];
  /** The order that the rows are already in. */
  sortedBy?: Sort;
}

function sortKey(cell: Cell | undefined): number | string | null {
  if (cell?.sortBy !== undefined) return cell.sortBy;
  return typeof cell?.content === 'string' ? cell.content : null;
}

function sortRows(rows: Row[], { column, descending }: Sort, locale: string): Row[] {
  const collator = new Intl.Collator(locale, { numeric: true });
  return rows.toSorted((firstRow, secondRow) => {
    const [first, second] = [sortKey(firstRow.cells[column]), sortKey(secondRow.cells[column])];
    if (first === null || second === null) return Number(first === null) - Number(second === null);
    const order =
      typeof first === 'number' && typeof second === 'number'
        ? first - second
        : collator.compare(String(first), String(second));
    return descending ? -order : order;
  });
}

export function SortableTable({ label, columns, rows, sortedBy }: Props): ReactNode {
  const locale = useLocale();
  const [chosen, choose] = useState<Sort>();
  const sort = chosen ?? sortedBy;
  const direction = sort?.descending ? 'descending' : 'ascending';
  const classOf = (column: number): string | undefined =>
    columns[column]?.numeric ? 'number' : undefined;

  return (
    <div className="table-scroll" role="group" aria-label={label} tabIndex={0}>
      <table className="table sortable" aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ label: heading }, column) => (
              <th
                key={column}
                scope="col"
                className={classOf(column)}
                aria-sort={sort?.column === column ? direction : undefined}
              >
                <button
                  type="button"
                  className="sort-button"
                  onClick={() =>
                    choose({ column, descending: sort?.column === column && !sort.descending })
                  }
                >
                  {heading}
                </button>
                {/* Browsers leave a button out of the headings that they repeat on later pages. */}
                <span className="printed-heading" data-heading={heading} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(chosen ? sortRows(rows, chosen, locale) : rows).map(({ key, cells }) => (
            <tr key={key}>
              {cells.map(({ content, href }, column) => {
                const Tag = column === 0 ? 'th' : 'td';
                return (
                  <Tag key={column} scope={column ? undefined : 'row'} className={classOf(column)}>
                    {href ? <a href={href}>{content}</a> : content}
                  </Tag>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
