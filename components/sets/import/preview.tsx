import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Ask, Caveat, ColumnRole } from '@/lib/import/types';
import { usePage } from '../pager';
import { QuestionSummary } from '../question-summary';
import { Advice, ADVISED_CAVEATS } from './advice';
import { Numbers } from './numbers';
import { offer, type OptionsProps, ReadingOptions, rulesFor } from './reading-options';
import { Remarks } from './remarks';

const SWAPPED: Partial<Record<ColumnRole, ColumnRole>> = { question: 'answer', answer: 'question' };
const HEADINGS: Caveat[] = ['header', 'layoutLine'];
const NUMBER_CAVEATS: Caveat[] = ['readAsThousands', 'readAsDecimal'];
const SHOWN_APART: Caveat[] = ['noHeader', ...HEADINGS, ...ADVISED_CAVEATS, ...NUMBER_CAVEATS];

/** What the file leaves open, with a button for each likely reply. */
function Asking({ ask, ...props }: OptionsProps & { ask: Ask }): ReactNode {
  const { preview, options } = props;
  const t = useTranslations('import');
  const { separators = [], table } = preview;
  // Stars would have been found without asking.
  const rules = rulesFor(preview)
    .filter((rule) => rule !== 'starred')
    .map((rightAnswer) =>
      offer(props, `${t('rule')} ${t(`rules.${rightAnswer}`)}`, { rightAnswer }),
    );
  const replies: Record<Ask, ReactNode> = {
    separator: separators.map((separator) =>
      offer(props, t('useSeparator', { separator }), { separator }),
    ),
    columns: !options.columns && offer(props, t('confirmColumns'), { columns: table?.columns }),
    rightChoice: rules,
    keyMeaning: rules,
  };
  return (
    <div className="notice warn stack set-asking">
      <strong role="alert">{t(`asks.${ask}`)}</strong>
      <div className="row">{replies[ask]}</div>
      {ask === 'rightChoice' && <p>{t('orColumn')}</p>}
    </div>
  );
}

export function Preview(props: OptionsProps): ReactNode {
  const t = useTranslations('import');
  const { preview, onChange } = props;
  const { ask, table, questions, format } = preview;
  const page = usePage(questions);
  const [isAdjusting, setAdjusting] = useState(false);
  const isAdjustable = preview.encoding || (format !== 'moodle-xml' && format !== 'qti');
  const isPairs = !ask && table?.columns.filter((role) => role !== 'ignore').length === 2;
  const unheaded = preview.notes.find(({ code }) => code === 'noHeader');
  const isHeadedList =
    isPairs && table.headerRow > 0 && table.headerRow === table.topRows[0]?.number;
  const reading = preview.notes.find(({ code }) => NUMBER_CAVEATS.includes(code));
  const swapped = table?.columns.map((role) => SWAPPED[role] ?? role);
  return (
    <section className="stack" aria-label={t('preview')}>
      {ask && <Asking {...props} ask={ask} />}
      <div className="row">
        {isAdjustable && !ask && (
          <button
            type="button"
            className="button small"
            aria-expanded={isAdjusting}
            onClick={() => setAdjusting(!isAdjusting)}
          >
            {t('adjust')}
          </button>
        )}
        {isPairs && offer(props, t('swap'), { columns: swapped })}
        {unheaded && offer(props, t('useHeader'), { headerRow: unheaded.place.number })}
        {isHeadedList &&
          offer(props, t('noHeaderButton'), { headerRow: 0, columns: table.columns })}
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
      {reading && <Numbers {...props} reading={reading} />}
      <Advice {...props} />
      <Remarks kind="skipped" remarks={preview.skipped} />
      <Remarks
        kind="notes"
        remarks={preview.notes.filter(({ code }) => !SHOWN_APART.includes(code))}
      />
      <ol className="plain-list set-questions" hidden={questions.length === 0}>
        {page.items.map((question, index) => (
          <li key={index} className="set-line">
            <span className="muted">{page.start + index + 1}</span>
            <QuestionSummary question={question} decimalMark={preview.decimalMark} />
          </li>
        ))}
      </ol>
      {page.pager}
      {!reading && <Numbers {...props} />}
      <Remarks
        kind="headings"
        remarks={preview.notes.filter(({ code }) => HEADINGS.includes(code))}
      />
    </section>
  );
}
