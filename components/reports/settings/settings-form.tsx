'use client';

import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { useWindowEvent } from '@/components/player/keys';
import { type Settings, SWITCHES } from '@/lib/progress/setting-choices';
import type { CourseSettings } from '@/lib/store/reports/settings';
import { pupilName } from '../pupil-name';
import { useApiAction } from '../use-api-action';
import { SettingField } from './setting-field';
import './settings.css';

const FIELDS = ['fluentWithinMs', 'timeFactor', ...SWITCHES] as const;
const WHOLE_CLASS = '';

interface Props extends CourseSettings {
  token: string;
  /** The pupil to open with, if not the class. */
  pupilId?: string;
}

function without(settings: Partial<Settings>, name: keyof Settings): Partial<Settings> {
  return Object.fromEntries(Object.entries(settings).filter(([other]) => other !== name));
}

export function SettingsForm({ token, forClass, pupils, pupilId }: Props): ReactNode {
  const t = useTranslations('class-settings');
  const tTeach = useTranslations('teach');
  const router = useRouter();
  const { busy, done, failure, post } = useApiAction(token);
  const [chosenId, choose] = useState(pupilId ?? WHOLE_CLASS);
  // Kept for everyone, so that a look at another pupil loses nothing and one press saves all.
  const [drafts, setDrafts] = useState<Record<string, Partial<Settings>>>({});
  const [unsaved, setUnsaved] = useState<string[]>([]);

  useWindowEvent('beforeunload', (event) => {
    if (unsaved.length > 0) event.preventDefault();
  });

  const pupil = pupils.find(({ id }) => id === chosenId);
  const classSettings = { ...forClass, ...drafts[WHOLE_CLASS] };
  const own = pupil ? (drafts[pupil.id] ?? pupil.own) : classSettings;

  function edit(settings: Partial<Settings>): void {
    setDrafts({ ...drafts, [chosenId]: settings });
    setUnsaved([...new Set([...unsaved, chosenId])]);
  }

  async function save(): Promise<void> {
    for (const id of unsaved) {
      const path = id === WHOLE_CLASS ? 'reports/settings' : `reports/settings/${id}`;
      if (!(await post(path, drafts[id] ?? {}))) return;
      setUnsaved((ids) => ids.filter((other) => other !== id));
    }
    router.refresh();
  }

  function status(): string {
    if (failure) return tTeach(`failures.${failure}`);
    if (unsaved.length > 0) return t(busy ? 'saving' : 'unsaved');
    return done ? t('saved') : '';
  }

  return (
    <form
      className="card report-form"
      onSubmit={(event) => {
        event.preventDefault();
        void save();
      }}
    >
      <label className="row">
        <strong>{t('for')}</strong>
        <select
          value={chosenId}
          onChange={({ target }) => target.form?.reportValidity() && choose(target.value)}
        >
          <option value={WHOLE_CLASS}>{t('wholeClass')}</option>
          {pupils.map((option) => (
            <option key={option.id} value={option.id}>
              {pupilName(option, tTeach)}
            </option>
          ))}
        </select>
      </label>
      <fieldset className="settings-fields" disabled={busy}>
        <legend className="visually-hidden">{t('title')}</legend>
        {FIELDS.map((name) => (
          <SettingField
            key={name}
            name={name}
            settings={{ ...classSettings, ...own }}
            onChange={(change) => edit({ ...own, ...change })}
          >
            {pupil && name in own && (
              <button
                type="button"
                className="follow-class"
                onClick={() => edit(without(own, name))}
              >
                {t('followClass')}
              </button>
            )}
          </SettingField>
        ))}
      </fieldset>
      <div className="row">
        <button className="button primary">{t('save')}</button>
        <span role="status" className={failure ? 'notice bad' : 'hint'}>
          {status()}
        </span>
      </div>
    </form>
  );
}
