import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { readingOf } from '@/lib/import/file-numbers';
import { DECIMAL_MARKS, type DecimalMark, NUMBER_EXAMPLES } from '@/lib/questions/decimal-mark';
import { dependsOnMark } from '@/lib/questions/written-number';
import { Menu } from './menu';

interface DecimalMarkFieldProps {
  value: DecimalMark;
  /** Typed answers. It says how it reads the first whose meaning turns on the mark. */
  answers?: string[];
  onChange(value: DecimalMark): void;
}

export function DecimalMarkField({
  value,
  answers = [],
  onChange,
}: DecimalMarkFieldProps): ReactNode {
  const t = useTranslations('import');
  const doubtful = answers.find(dependsOnMark);
  return (
    <>
      <Menu
        label={t('decimalMark')}
        value={value}
        choices={DECIMAL_MARKS.map((mark) => [
          mark,
          t(`decimalMarks.${mark}`, { example: NUMBER_EXAMPLES[mark] }),
        ])}
        onChange={(chosen) => onChange(chosen as DecimalMark)}
      />
      {doubtful && (
        <p className="hint" role="status">
          {t(`caveats.${readingOf(doubtful, value)}`, { detail: doubtful })}
        </p>
      )}
    </>
  );
}
