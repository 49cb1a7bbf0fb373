import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Check } from '@/components/ui/check';
import { LIMITS } from '@/lib/questions/written';

interface SetFieldValues {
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
      <label className="field set-title">
        {t('setTitle')}
        <input
          value={values.title}
          placeholder={suggestion}
          maxLength={LIMITS.title}
          onChange={(event) => onChange({ title: event.target.value })}
        />
      </label>
      <Check
        label={t('accentsMatter')}
        checked={values.accentsMatter}
        onChange={(accentsMatter) => onChange({ accentsMatter })}
      />
    </div>
  );
}
