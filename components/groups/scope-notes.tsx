import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Rights } from '@/lib/store/people/actor';
import type { Group } from '@/lib/store/people/groups';
import { groupName } from './group-name';

/** Says whose pupils a page shows, where that is not the whole class. */
export function ScopeNotes({
  rights,
  chosen,
}: {
  rights: Rights;
  chosen: Group | null;
}): ReactNode {
  const t = useTranslations();
  return (
    <>
      {chosen && (
        <p className="print-only">{t('groups.showing', { name: groupName(chosen, t) })}</p>
      )}
      {rights.isInDoubt && <p className="notice warn">{t('groups.inDoubt')}</p>}
      {rights.groupIds && !rights.isInDoubt && <p className="hint">{t('groups.limited')}</p>}
    </>
  );
}
