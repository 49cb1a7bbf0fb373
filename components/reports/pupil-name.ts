import type { Pupil } from '@/lib/store/reports/pupils';

type Translate = (key: 'unnamed', values: { tag: string }) => string;

/** Where the LMS shares no name, a few letters of the id tell pupils apart. `t` is of `teach`. */
export function pupilName({ id, name }: Pupil, t: Translate): string {
  return name ?? t('unnamed', { tag: id.slice(0, 4).toUpperCase() });
}
