export interface Figure {
  name: string;
  value: number;
  unit: string;
  /** What it is compared with, measured in the same run. */
  versus?: { name: string; value: number };
  /** A bound on the value or, with `ofRatio`, on the value over `versus`. */
  target?: { atMost?: number; atLeast?: number; ofRatio?: boolean };
}

/** A figure whose target is to be no more than `atMost`. */
export function capped(name: string, value: number, unit: string, atMost: number): Figure {
  return { name, value, unit, target: { atMost } };
}

export interface JudgedFigure extends Figure {
  row: string;
  ratio?: number;
  /** Absent where there is no target, or no peer to hold it against. */
  met?: boolean;
}

const rounded = (value: number): number => Number(value.toPrecision(3));

export function judge(row: string, figure: Figure): JudgedFigure {
  const { value, versus, target } = figure;
  const ratio = versus && value / versus.value;
  const judged = target?.ofRatio ? ratio : value;
  const { atLeast = -Infinity, atMost = Infinity } = target ?? {};
  return {
    row,
    ...figure,
    value: Number.isInteger(value) ? value : rounded(value),
    versus: versus && { ...versus, value: rounded(versus.value) },
    ratio: ratio && rounded(ratio),
    met: target && judged !== undefined ? judged >= atLeast && judged <= atMost : undefined,
  };
}

export const TABLE_HEAD = `| Row | Figure | Measured | Against | Ratio | Target |\n${'| --- '.repeat(6)}|`;

/** A line of a Markdown table. */
export function tableLine({
  row,
  name,
  value,
  unit,
  versus,
  ratio,
  target,
  met,
}: JudgedFigure): string {
  const bound =
    target?.atMost === undefined ? `≥ ${target?.atLeast}` : `≤ ${rounded(target.atMost)}`;
  const verdict = met === undefined ? 'no peer given' : met ? 'met' : '**missed**';
  const cells = [
    row,
    name,
    `${value} ${unit}`,
    versus ? `${versus.name}: ${versus.value} ${unit}` : '',
    ratio ?? '',
    target ? `${target.ofRatio ? 'ratio ' : ''}${bound}: ${verdict}` : '',
  ];
  return `| ${cells.join(' | ')} |`;
}
