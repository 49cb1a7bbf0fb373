'use client';

import { type ReactNode, useEffect, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { SetSummary } from '@/lib/store/sets/schemas';
import { useWorkspace } from './use-workspace';

interface SetChooserProps {
  value: string | null;
  onChange(setId: string, title: string): void;
  /** Shown under the chosen set. */
  note?(chosen: SetSummary): ReactNode;
}

/** Picks a set, or makes one in a dialog and picks that. */
export function SetChooser({ value, onChange, note }: SetChooserProps): ReactNode {
  const t = useTranslations('sets');
  const [assigned] = useState(value);
  const workspace = useWorkspace({ assigned, onSaved: onChange });
  const { sets = [], isCurrent, edit, newSetButtons, notices } = workspace;
  const chosen = sets.find(({ id }) => id === value);
  // A set that another tab has deleted is no longer on show, and so must not be assigned.
  const isGone = isCurrent && value !== null && !chosen;
  useEffect(() => {
    if (isGone) onChange('', '');
  }, [isGone, onChange]);
  return (
    <div className="stack">
      {sets.length > 0 && (
        <div className="row set-fields">
          <label className="field">
            {t('library.set')}
            <select
              autoComplete="off"
              value={chosen?.id ?? ''}
              onChange={(event) => {
                const set = sets.find(({ id }) => id === event.target.value);
                if (set) onChange(set.id, set.title);
              }}
            >
              {!chosen && <option value="">{t(value ? 'loading' : 'library.choose')}</option>}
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
      {chosen && note?.(chosen)}
      <div className="row">{newSetButtons}</div>
      {notices}
    </div>
  );
}
