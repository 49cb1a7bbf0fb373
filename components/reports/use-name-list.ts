import { useFormatter, useTranslations } from 'next-intl';
import type { Pupil } from '@/lib/store/reports/pupils';
import { pupilName } from './pupil-name';

const NAMES_SHOWN = 5;

/** Names pupils in a sentence: "Ada, Ben, Cy, Di, Ed and 12 more". */
export function useNameList(): (pupils: (Pupil & { hasLeft?: boolean })[]) => string {
  const t = useTranslations('teach');
  const formatter = useFormatter();
  return (pupils) => {
    // One more name takes no more room than "and 1 more".
    const shown = pupils.length > NAMES_SHOWN + 1 ? pupils.slice(0, NAMES_SHOWN) : pupils;
    const names = shown.map((pupil) => {
      const name = pupilName(pupil, t);
      return pupil.hasLeft ? t('leaver', { name }) : name;
    });
    const count = pupils.length - names.length;
    return formatter.list(count > 0 ? [...names, t('more', { count })] : names);
  };
}
