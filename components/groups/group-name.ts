import { pupilName } from '@/components/reports/pupil-name';
import type { Group } from '@/lib/store/people/groups';

type Translate = (key: string, values: Record<string, string | number>) => string;

/** Moodle sends no names, so a group is known by its first pupils until it is given one. */
export function groupName({ name, size, firstPupils }: Group, t: Translate): string {
  const names = firstPupils.map((pupil) => pupilName(pupil, (key, tag) => t(`teach.${key}`, tag)));
  return name ?? t('groups.unnamed', { size, names: names.join(', '), more: size - names.length });
}
