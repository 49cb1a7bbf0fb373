'use client';

import { createContext, type ReactNode, useContext, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Check } from '@/components/ui/check';

/** What the picker knows of the LMS's form, from which it was opened. */
interface LmsFormProps {
  /** The name that the teacher has typed there, which the picker's title will replace. */
  title?: string;
  canvasPlace?: 'assignment' | 'module';
}

interface LmsForm extends LmsFormProps {
  /** Whether a link in a Canvas module is to be an assignment. */
  isAssignment: boolean;
  setAssignment?(isAssignment: boolean): void;
}

const Context = createContext<LmsForm>({ isAssignment: false });

export const useLmsForm = (): LmsForm => useContext(Context);

export function InLmsForm({
  children,
  ...form
}: LmsFormProps & { children: ReactNode }): ReactNode {
  const [isAssignment, setAssignment] = useState(false);
  return <Context value={{ ...form, isAssignment, setAssignment }}>{children}</Context>;
}

interface ColumnChoiceProps {
  isGraded: boolean;
  /** The activity that is being edited had no grade. */
  wasUngraded: boolean;
  disabled: boolean;
}

/** Says what the choice of a grade will do to the gradebook, where that is not plain. */
export function ColumnChoice({ isGraded, wasUngraded, disabled }: ColumnChoiceProps): ReactNode {
  const t = useTranslations('picker.grading.column');
  const { canvasPlace, isAssignment, setAssignment } = useLmsForm();
  if (!isGraded) return null;
  if (wasUngraded) return <p className="hint">{t('added')}</p>;
  if (canvasPlace === 'assignment') return <p className="hint">{t('points')}</p>;
  return (
    canvasPlace === 'module' && (
      <fieldset className="hint" disabled={disabled}>
        <Check
          label={t('assignment')}
          checked={isAssignment}
          onChange={(isOn) => setAssignment?.(isOn)}
        />
      </fieldset>
    )
  );
}
