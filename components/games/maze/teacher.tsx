import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { GameTeacherUi, SettingsFormProps } from '@/components/games/game-ui';
import { NumberSelect } from '@/components/ui/number-select';
import { type MazeSettings, OBJECT_RANGE } from '@/lib/games/maze/rules';
import { MazeArt } from './art';

function SettingsForm({ value, onChange }: SettingsFormProps<MazeSettings>): ReactNode {
  const t = useTranslations('maze-teacher');
  return (
    <NumberSelect
      label={t('objects')}
      {...OBJECT_RANGE}
      value={value.objects}
      onChange={(objects) => onChange({ ...value, objects })}
    />
  );
}

export default { Art: MazeArt, SettingsForm } satisfies GameTeacherUi<MazeSettings>;
