import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Ask, ColumnRole } from '@/lib/questions/import/types';
import { usePage } from '../pager';
import { QuestionSummary } from '../question-summary';
import { type OptionsProps, ReadingOptions, rulesFor } from './reading-options';
import { Remarks } from './remarks';

const SWAPPED: Partial<Record<ColumnRole, ColumnRole>> = { question: 'answer', answer: 'question' };

function Asking({ ask, preview, options, onChange }: OptionsProps & { ask: Ask }): ReactNode {
  const t = useTranslations('sets');
  return (
    <div className="notice warn stack">
      <strong role="alert">{t(`asks.${ask}`)}</strong>
      {ask === 'columns' && !options.columns && (
        <div>
          <button
            type="button"
            className="button"
            onClick={() => onChange({ ...options, columns: preview.table?.columns })}
          >
            {t('import.confirmColumns')}
          </button>
        </div>
      )}
      {(ask === 'rightChoice' || ask === 'keyMeaning') && (
        <div className="row">
          {rulesFor(preview).map((rightAnswer) => (
            <button
              key={rightAnswer}
              type="button"
              className="button"
              onClick={() => onChange({ ...options, rightAnswer })}
            >
              {t('import.rule')} {t(`import.rules.${rightAnswer}`)}
            </button>
          ))}
        </div>
      )}
      {ask === 'rightChoice' && <p>{t('import.orColumn')}</p>}
    </div>
  );
}

export function Preview(props: OptionsProps): ReactNode {
  const t = useTranslations('sets');
  const { preview, options, onChange } = props;
  const { ask, table, questions, format } = preview;
  const page = usePage(questions);
  const [isAdjusting, setAdjusting] = useState(false);
  const isPairs = !ask && table?.columns.filter((role) => role !== 'ignore').length === 2;
  const swap = (): void =>
    onChange({ ...options, columns: table?.columns.map((role) => SWAPPED[role] ?? role) });
  return (
    <section className="stack" aria-label={t('import.preview')}>
      {ask && <Asking {...props} ask={ask} />}
      <div className="row">
        {format !== 'moodle-xml' && format !== 'qti' && !ask && (
          <button
            type="button"
            className="button small"
            aria-expanded={isAdjusting}
            onClick={() => setAdjusting(!isAdjusting)}
          >
            {t('import.adjust')}
          </button>
        )}
        {isPairs && (
          <button type="button" className="button small" onClick={swap}>
            {t('import.swap')}
          </button>
        )}
      </div>
      {(ask || isAdjusting) && (
        <ReadingOptions
          {...props}
          onChange={(changed) => {
            // The fields must not vanish under the teacher's hands once the file makes sense.
            setAdjusting(true);
            onChange(changed);
          }}
        />
      )}
      <Remarks kind="skipped" remarks={preview.skipped} />
      <Remarks kind="notes" remarks={preview.notes} />
      {page.pager}
      <ol className="set-questions" hidden={questions.length === 0}>
        {page.items.map((question, index) => (
          <li key={index} className="set-line">
            <span className="muted">{page.start + index + 1}</span>
            <QuestionSummary question={question} />
          </li>
        ))}
      </ol>
    </section>
  );
}
