import type { CSSProperties, ReactNode } from 'react';
import { factKey } from '@/lib/progress/tries';
import { SIGNS } from '@/lib/questions/arithmetic';
import { type Fact, type Operation, OPERATIONS } from '@/lib/questions/question';
import './fact-grids.css';

interface Props<Item extends Fact> {
  facts: readonly Item[];
  cell: (fact: Item) => ReactNode;
  /** Of `my-progress.grid`. It is passed in because the player and the server get it differently. */
  t: (key: string) => string;
}

const ascending = (numbers: number[]): number[] =>
  [...new Set(numbers)].sort((first, second) => first - second);

function FactGrid<Item extends Fact>({
  operation,
  facts,
  cell,
  t,
}: Props<Item> & { operation: Operation }): ReactNode {
  const byKey = new Map(facts.map((fact) => [factKey(fact), fact]));
  const columns = ascending(facts.map(({ a }) => a));
  const rows = ascending(facts.map(({ b }) => b));
  const size = { '--across': columns.length, '--down': rows.length } as CSSProperties;
  const isUndoing = operation === 'subtract' || operation === 'divide';
  return (
    <div
      className="fact-grid card"
      role="group"
      aria-label={t(operation)}
      tabIndex={0}
      style={size}
    >
      <table>
        <caption>{t(operation)}</caption>
        <thead>
          <tr>
            <th scope="col" rowSpan={2} className="fact-axis">
              {t(`rows.${operation}`)}
            </th>
            <th scope="colgroup" colSpan={columns.length} className="fact-axis">
              {t(isUndoing ? 'answer' : 'firstNumber')}
            </th>
          </tr>
          <tr>
            {columns.map((a) => (
              <th key={a} scope="col">
                {a}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((b) => (
            <tr key={b}>
              <th scope="row">
                {SIGNS[operation]} {b}
              </th>
              {columns.map((a) => {
                const fact = byKey.get(factKey({ operation, a, b }));
                return <td key={a}>{fact && cell(fact)}</td>;
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/**
 * A heat map for each operation among the facts, with the children as a key beside the first. Each
 * is a real table, and so its own alternative.
 */
export function FactGrids<Item extends Fact>({
  facts,
  children,
  ...rest
}: Props<Item> & { children: ReactNode }): ReactNode {
  const [first, ...others] = OPERATIONS.flatMap((operation) => {
    const own = facts.filter((fact) => fact.operation === operation);
    return own.length > 0 ? (
      <FactGrid key={operation} operation={operation} facts={own} {...rest} />
    ) : (
      []
    );
  });
  return (
    <div className="fact-grids">
      {first}
      <div className="fact-key stack">{children}</div>
      {others}
    </div>
  );
}
