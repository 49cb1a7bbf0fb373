import { useLocale, useTimeZone } from 'next-intl';
import { figureFormat, type FigureFormat, type Unit } from '@/components/charts/figure-format';
import type { Cell } from '@/components/charts/sortable-table';

interface Figures {
  format: FigureFormat;
  cell(value: number | null, unit: Unit): Cell;
  /** In the viewer's time zone. */
  momentCell(moment: Date | null): Cell;
}

export function useFigures(): Figures {
  const locale = useLocale();
  const format = figureFormat(locale);
  const calendar = new Intl.DateTimeFormat(locale, {
    timeZone: useTimeZone(),
    ...({ month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const),
  });
  const cell: Figures['cell'] = (value, unit) => ({ content: format(value, unit), sortBy: value });
  return {
    format,
    cell,
    momentCell: (moment) =>
      moment ? { content: calendar.format(moment), sortBy: moment.getTime() } : cell(null, 'time'),
  };
}
