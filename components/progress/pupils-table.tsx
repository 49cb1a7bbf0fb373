import { useFormatter, useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { figureFormat, shareOf } from '@/components/charts/figure-format';
import { type Cell, SortableTable } from '@/components/charts/sortable-table';
import { pupilName } from '@/components/reports/pupil-name';
import type { PupilProgress } from '@/lib/store/progress/report';
import { type Place, pupilPath } from './paths';
import { DAY } from './reason-text';

const STATES = ['fluent', 'nearly', 'slow', 'weak'] as const;

export function PupilsTable({
  place,
  pupils,
}: {
  place: Place;
  pupils: PupilProgress[];
}): ReactNode {
  const t = useTranslations('progress');
  const teach = useTranslations('teach');
  const format = useFormatter();
  const figure = figureFormat(useLocale());

  function cellsOf(pupil: PupilProgress): Cell[] {
    const { asked, correct, lastPractised } = pupil.recent;
    const accuracy = shareOf(correct, asked);
    return [
      { content: pupilName(pupil, teach), href: pupilPath(place, pupil.id) },
      ...STATES.map((state) => {
        const count = pupil.mastery.counts[state];
        return { content: figure(count, 'count'), sortBy: count };
      }),
      { content: figure(accuracy, 'share'), sortBy: accuracy },
      {
        content: lastPractised ? format.dateTime(lastPractised, DAY) : t('pupils.never'),
        sortBy: lastPractised?.getTime() ?? 0,
      },
    ];
  }

  return (
    <section className="card stack" aria-labelledby="pupils">
      <h2 id="pupils">{t('pupils.title')}</h2>
      <SortableTable
        label={t('pupils.label')}
        columns={[
          { label: t('pupils.name') },
          ...STATES.map((state) => ({ label: t(`states.${state}`), numeric: true })),
          { label: t('pupils.accuracy'), numeric: true },
          { label: t('pupils.lastPlayed') },
        ]}
        rows={pupils.map((pupil) => ({ key: pupil.id, cells: cellsOf(pupil) }))}
        sortedBy={{ column: 0, descending: false }}
      />
    </section>
  );
}
