import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { shareOf } from '@/components/charts/figure-format';
import type { Cell } from '@/components/charts/sortable-table';
import type { QuestionFigures } from '@/lib/store/reports/questions';
import { ColumnTable } from './column-table';
import { useFigures } from './use-figures';

/** A teacher's or pupil's own words, with their line breaks. */
export function writtenCell(text: string): Cell {
  return { content: <span className="as-written">{text}</span>, sortBy: text };
}

export function QuestionTable({ questions }: { questions: QuestionFigures[] }): ReactNode {
  const t = useTranslations('reports');
  const { cell } = useFigures();
  const wrongAnswers = ({ commonestWrong }: QuestionFigures): Cell => ({
    content: commonestWrong.map(({ typed, times }) => (
      <span key={typed} className="wrong-answer">
        <span className="as-written">{typed}</span>{' '}
        <span className="hint">{t('times', { times })}</span>
      </span>
    )),
    sortBy: commonestWrong[0]?.times ?? null,
  });
  return (
    <ColumnTable
      label={t('questions')}
      items={questions}
      sortedBy={{ column: 2, descending: true }}
      columns={[
        { label: t('question'), cell: ({ prompt }) => writtenCell(prompt) },
        { label: t('expected'), cell: ({ expected }) => writtenCell(expected) },
        { label: t('missed'), numeric: true, cell: ({ missed }) => cell(missed, 'count') },
        { label: t('asked'), numeric: true, cell: ({ asked }) => cell(asked, 'count') },
        {
          label: t('rightFirstTry'),
          numeric: true,
          cell: ({ asked, missed }) => cell(shareOf(asked - missed, asked), 'share'),
        },
        { label: t('medianAnswer'), numeric: true, cell: ({ medianMs }) => cell(medianMs, 'time') },
        { label: t('commonestWrong'), cell: wrongAnswers },
      ]}
    />
  );
}
