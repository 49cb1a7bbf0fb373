'use client';

import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useWorkspace } from './use-workspace';

interface SetChooserProps {
  token: string;
  value: string | null;
  onChange(setId: string, title: string): void;
}

/** Picks a set, or makes one in a dialog and picks that. */
export function SetChooser({ token, value, onChange }: SetChooserProps): ReactNode {
  const t = useTranslations('sets');
  const { sets = [], edit, newSetButtons, notices } = useWorkspace(token, onChange);
  const chosen = sets.find(({ id }) => id === value);
  return (
    <div className="stack">
      {sets.length > 0 && (
        <div className="row set-fields">
          <label className="field">
            {t('library.set')}
            <select
              value={chosen?.id ?? ''}
              onChange={(event) => {
                const set = sets.find(({ id }) => id === event.target.value);
                if (set) onChange(set.id, set.title);
              }}
            >
              {!chosen && <option value="">{t('library.choose')}</option>}
              {sets.map(({ id, title, questionCount }) => (
                <option key={id} value={id}>
                  {title} ({t('count', { count: questionCount })})
                </option>
              ))}
            </select>
          </label>
          {chosen && (
            <button type="button" className="button" onClick={() => edit(chosen)}>
              {t(chosen.isOwn ? 'library.edit' : 'library.editCopy')}
            </button>
          )}
        </div>
      )}
      <div className="row">{newSetButtons}</div>
      {notices}
    </div>
  );
}
