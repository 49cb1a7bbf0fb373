import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import MyProgress from '@/components/progress/my-progress';

export function ProgressScreen({ onBack }: { onBack(): void }): ReactNode {
  const t = useTranslations('player');
  return (
    <main className="stack progress-screen">
      <button className="button" autoFocus onClick={onBack}>
        {t('back')}
      </button>

      <MyProgress />
    </main>
  );
}
