import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { figureFormat, shareOf } from '@/components/charts/figure-format';
import type { PupilStanding } from '@/lib/store/reports/standings';
import { Stats } from './stats';

export function PupilGlance({ standing }: { standing: PupilStanding }): ReactNode {
  const t = useTranslations('reports');
  const tGrades = useTranslations('grades');
  const format = figureFormat(useLocale());
  const { roundsFinished, asked, rightFirstTry, medianAnswerMs, grade } = standing;
  const stats = [
    { label: t('roundsFinished'), value: format(roundsFinished, 'count') },
    asked > 0 && { label: t('accuracy'), value: format(shareOf(rightFirstTry, asked), 'share') },
    medianAnswerMs !== null && { label: t('medianAnswer'), value: format(medianAnswerMs, 'time') },
    standing.scored
      ? { label: t('bestScore'), value: format(standing.bestScore, 'count') }
      : { label: t('bestTime'), value: format(standing.bestTimeMs, 'time') },
    { label: tGrades(`own.${grade.status}`), value: format(grade.value, 'share') },
  ];
  return <Stats stats={stats.filter((stat) => stat !== false)} />;
}
