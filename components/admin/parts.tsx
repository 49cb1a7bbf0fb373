import type { ReactNode } from 'react';
import { Field } from './field';

// The server reads no more of a search than this.
const LONGEST_SEARCH = 200;

export function Heading(props: {
  title: string;
  children?: ReactNode;
  aside?: ReactNode;
}): ReactNode {
  return (
    <div className="admin-heading">
      <div className="row spread">
        <h1>{props.title}</h1>
        {props.aside}
      </div>
      {props.children && <p className="muted">{props.children}</p>}
    </div>
  );
}

export function Card({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="card stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Details({ of }: { of: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="admin-details">
      {Object.entries(of).map(([term, value]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface TableProps<Row> {
  label: string;
  rows: Row[];
  columns: Record<string, (row: Row) => ReactNode>;
}

/** On a narrow screen each row becomes a block, in which every cell repeats its heading. */
export function Table<Row>({ label, rows, columns }: TableProps<Row>): ReactNode {
  const cells = Object.entries(columns);
  return (
    <table className="table admin-table" aria-label={label}>
      <thead>
        <tr>
          {cells.map(([heading]) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {cells.map(([heading, cell]) => (
              <td key={heading} data-heading={heading}>
                <div>{cell(row)}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function SearchForm({
  label,
  q,
  list,
}: {
  label: string;
  q: string;
  list?: string;
}): ReactNode {
  return (
    <form role="search" className="admin-inline admin-search">
      <Field
        label={label}
        name="q"
        type="search"
        defaultValue={q}
        required={false}
        maxLength={LONGEST_SEARCH}
        list={list}
      />
      <button className="button primary">Search</button>
    </form>
  );
}

export function Pager({
  page,
  hasMore,
  q,
}: {
  page: number;
  hasMore: boolean;
  q?: string;
}): ReactNode {
  const link = (to: number, text: string): ReactNode => (
    <a
      className="button small"
      href={`?${new URLSearchParams({ ...(q && { q }), page: `${to}` })}`}
    >
      {text}
    </a>
  );
  if (page === 1 && !hasMore) return null;
  return (
    <nav className="row" aria-label="Pages">
      {page > 1 && link(page - 1, 'Previous')}
      <span className="muted">Page {page}</span>
      {hasMore && link(page + 1, 'Next')}
    </nav>
  );
}

export const nameOf = ({ name }: { name: string | null }): string => name ?? 'No name given';
export const titleOf = ({ title }: { title: string | null }): string => title ?? 'Untitled course';
