import { DECIMAL_MARKS, type DecimalMark, swapMarks } from '@/lib/questions/decimal-mark';
import { DECIMAL_MARK_HEADING } from './headings';
import { cellsFor, type Layout } from './layout';
import type { Row } from './rows';

/** The mark that an export names. */
export function declaredMark({ header, body }: Layout): DecimalMark | undefined {
  const cell = body[0]?.cells[header?.cells.indexOf(DECIMAL_MARK_HEADING) ?? -1];
  return DECIMAL_MARKS.find((mark) => mark === cell);
}

/** The cells that may show how their author writes numbers. Beside choices, "1,3" names two. */
export function numberSamples(layout: Layout): string[] {
  return layout.body.flatMap((row) => {
    const hasChoices = cellsFor(row, layout, 'choice').some(Boolean);
    return row.cells.filter((_, column) => {
      const role = layout.columns[column];
      const isKey = hasChoices && role === 'answer';
      return role !== 'ignore' && !isKey && !row.numberColumns?.includes(column);
    });
  });
}

/** A workbook holds its numbers as values, and shows them with its reader's mark. */
export function writtenWith(row: Row, mark: DecimalMark): Row {
  if (mark === 'point') return row;
  const cells = row.cells.map((cell, at) =>
    row.numberColumns?.includes(at) ? swapMarks(cell) : cell,
  );
  return { ...row, cells };
}
