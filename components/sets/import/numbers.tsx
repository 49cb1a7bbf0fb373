import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Caveat } from '@/lib/questions/import/types';
import type { WrittenQuestion } from '@/lib/questions/question';
import { DecimalMarkField } from './decimal-mark-field';
import type { OptionsProps } from './reading-options';

export const NUMBER_CAVEATS: Caveat[] = ['readAsThousands', 'readAsDecimal'];

const hasFigures = (question: WrittenQuestion): boolean =>
  question.kind === 'number' ||
  (question.kind === 'text' && question.accepted.some((answer) => /\p{Nd}/u.test(answer)));

/** How the questions write numbers, with the first of them whose value that decides. */
export function Numbers({ preview, options, onChange }: OptionsProps): ReactNode {
  const t = useTranslations('import.caveats');
  if (!preview.questions.some(hasFigures)) return null;
  const reading = preview.notes.find(({ code }) => NUMBER_CAVEATS.includes(code));
  return (
    <div className="row set-fields">
      <DecimalMarkField
        value={options.decimalMark ?? preview.decimalMark}
        onChange={(decimalMark) => onChange({ ...options, decimalMark })}
      />
      {reading && (
        <p className="notice set-remarks">{t(reading.code, { detail: reading.detail })}</p>
      )}
    </div>
  );
}
