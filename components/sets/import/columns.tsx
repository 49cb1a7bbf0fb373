import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { COLUMN_ROLES } from '@/lib/import/option-values';
import type { ColumnRole, TableView } from '@/lib/import/types';

interface ColumnsProps {
  table: TableView;
  columns: ColumnRole[];
  onChange(columns: ColumnRole[]): void;
}

/** The top of the table, with a menu over each column that says what it holds. */
export function Columns({ table, columns, onChange }: ColumnsProps): ReactNode {
  const t = useTranslations('import');
  const roleName = useTranslations('sets.roles');
  const rows = table.topRows.filter(({ number }) => number >= table.headerRow);
  return (
    <div className="table-scroll">
      <table className="table set-columns" aria-label={t('columns')}>
        <thead>
          <tr>
            {columns.map((role, column) => (
              <td key={column}>
                <select
                  aria-label={t('column', { number: column + 1 })}
                  value={role}
                  onChange={(event) =>
                    onChange(columns.with(column, event.target.value as ColumnRole))
                  }
                >
                  {COLUMN_ROLES.map((each) => (
                    <option key={each} value={each}>
                      {roleName(each)}
                    </option>
                  ))}
                </select>
              </td>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ number, cells }) => {
            const Cell = number === table.headerRow ? 'th' : 'td';
            return (
              <tr key={number}>
                {columns.map((role, column) => (
                  <Cell key={column} className={role === 'ignore' ? 'muted' : undefined}>
                    {cells[column]}
                  </Cell>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
