import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Select } from '@/components/ui/select';
import { readingOf } from '@/lib/import/file-numbers';
import { DECIMAL_MARKS, type DecimalMark, NUMBER_EXAMPLES } from '@/lib/questions/decimal-mark';
import { dependsOnMark } from '@/lib/questions/written-number';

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
      <Select
        label={t('decimalMark')}
        value={value}
        options={DECIMAL_MARKS}
        nameOf={(mark) => t(`decimalMarks.${mark}`, { example: NUMBER_EXAMPLES[mark] })}
        onChange={onChange}
      />
      {doubtful && (
        <p className="hint" role="status">
          {t(`caveats.${readingOf(doubtful, value)}`, { detail: doubtful })}
        </p>
      )}
    </>
  );
}
