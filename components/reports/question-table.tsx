import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { shareOf } from '@/components/charts/figure-format';
import type { Cell } from '@/components/charts/sortable-table';
import type { Evidence } from '@/lib/progress/evidence';
import type { QuestionFigures } from '@/lib/store/reports/questions';
import { ColumnTable } from './column-table';

/** A teacher's or pupil's own words, with their line breaks. */
export function writtenCell(text: string): Cell {
  return { content: <span className="as-written">{text}</span>, sortBy: text };
}

const evidence = ({ pupils, asked }: QuestionFigures): Evidence => ({ pupils, answers: asked });

export function QuestionTable({ questions }: { questions: QuestionFigures[] }): ReactNode {
  const t = useTranslations('reports');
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
        { label: t('missed'), unit: 'count', figure: ({ missed }) => missed },
        { label: t('asked'), unit: 'count', figure: ({ asked }) => asked },
        {
          label: t('rightFirstTry'),
          unit: 'share',
          figure: ({ asked, missed }) => shareOf(asked - missed, asked),
          evidence,
        },
        { label: t('medianAnswer'), unit: 'time', figure: ({ medianMs }) => medianMs },
        { label: t('commonestWrong'), cell: wrongAnswers },
      ]}
    />
  );
}
