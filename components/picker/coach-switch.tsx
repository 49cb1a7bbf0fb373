import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Check } from '@/components/ui/check';
import { hasCoach, withCoach } from '@/lib/games/quiz-policy';

interface CoachSwitchProps {
  settings: unknown;
  onChange(settings: unknown): void;
}

export function CoachSwitch({ settings, onChange }: CoachSwitchProps): ReactNode {
  const t = useTranslations('coach-teacher');
  const isOn = hasCoach(settings);
  return (
    <Check
      label={t('switch')}
      hint={t(isOn ? 'on' : 'off')}
      checked={isOn}
      onChange={(coach) => onChange(withCoach(settings, coach))}
    />
  );
}
