import type { ReactNode } from 'react';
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
  const isUndoing = operation === 'subtract' || operation === 'divide';
  return (
    <div className="fact-grid card" role="group" aria-label={t(operation)} tabIndex={0}>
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
          {ascending(facts.map(({ b }) => b)).map((b) => (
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

/** A heat map for each operation among the facts. Each is a real table, and so its own alternative. */
export function FactGrids<Item extends Fact>({ facts, ...rest }: Props<Item>): ReactNode {
  return (
    <div className="fact-grids">
      {OPERATIONS.map((operation) => {
        const own = facts.filter((fact) => fact.operation === operation);
        return (
          own.length > 0 && <FactGrid key={operation} operation={operation} facts={own} {...rest} />
        );
      })}
    </div>
  );
}
