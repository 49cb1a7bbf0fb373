import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { DECIMAL_MARKS, type DecimalMark, NUMBER_EXAMPLES } from '@/lib/questions/decimal-mark';
import { Menu } from './menu';

interface DecimalMarkFieldProps {
  value: DecimalMark;
  onChange(value: DecimalMark): void;
}

export function DecimalMarkField({ value, onChange }: DecimalMarkFieldProps): ReactNode {
  const t = useTranslations('import');
  return (
    <Menu
      label={t('decimalMark')}
      value={value}
      choices={DECIMAL_MARKS.map((mark) => [
        mark,
        t(`decimalMarks.${mark}`, { example: NUMBER_EXAMPLES[mark] }),
      ])}
      onChange={(chosen) => onChange(chosen as DecimalMark)}
    />
  );
}
