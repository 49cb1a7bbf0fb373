import { useLocale } from 'use-intl';
import { type DecimalMark, decimalMarkOf } from '@/lib/questions/decimal-mark';

/** How the teacher's language writes numbers. The browser knows the region. For dialogs only. */
export function useDecimalMark(): DecimalMark {
  const language = useLocale().slice(0, 2);
  return decimalMarkOf(navigator.languages.find((tag) => tag.startsWith(language)) ?? language);
}
