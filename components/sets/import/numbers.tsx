import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Caveat, Remark } from '@/lib/import/types';
import type { WrittenQuestion } from '@/lib/questions/question';
import { DecimalMarkField } from './decimal-mark-field';
import './numbers.css';
import type { OptionsProps } from './reading-options';

const hasFigures = (question: WrittenQuestion): boolean =>
  question.kind === 'number' ||
  (question.kind === 'text' && question.accepted.some((answer) => /\p{Nd}/u.test(answer)));

/** How the questions write numbers, with the first of them whose value that decides. */
export function Numbers({
  preview,
  options,
  onChange,
  reading,
}: OptionsProps & { reading?: Remark<Caveat> }): ReactNode {
  const t = useTranslations('import.caveats');
  if (!preview.questions.some(hasFigures)) return null;
  return (
    <div className="row set-numbers">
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
