import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { LIMITS } from '@/lib/questions/written';

export interface SetFieldValues {
  title: string;
  accentsMatter: boolean;
}

interface SetFieldsProps {
  values: SetFieldValues;
  /** The name that the set gets if it is given none. */
  suggestion: string;
  onChange(values: Partial<SetFieldValues>): void;
}

export function SetFields({ values, suggestion, onChange }: SetFieldsProps): ReactNode {
  const t = useTranslations('sets');
  return (
    <div className="row set-fields">
      <label className="field">
        {t('setTitle')}
        <input
          value={values.title}
          placeholder={suggestion}
          maxLength={LIMITS.title}
          onChange={(event) => onChange({ title: event.target.value })}
        />
      </label>
      <label className="check">
        <input
          type="checkbox"
          checked={values.accentsMatter}
          onChange={(event) => onChange({ accentsMatter: event.target.checked })}
        />
        {t('accentsMatter')}
      </label>
    </div>
  );
}
