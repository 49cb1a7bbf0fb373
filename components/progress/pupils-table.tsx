import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { shareOf } from '@/components/charts/figure-format';
import { type Cell, SortableTable } from '@/components/charts/sortable-table';
import { useFigure } from '@/components/charts/use-figure';
import { type Place, pupilPath } from '@/components/reports/paths';
import { pupilName } from '@/components/reports/pupil-name';
import { SEEN_STATES } from '@/lib/progress/mastery';
import type { PupilProgress } from '@/lib/store/progress/report';
import { notPlayedKey } from './not-played';
import { DAY } from './reason-text';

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
  const figure = useFigure();

  function cellsOf(pupil: PupilProgress): Cell[] {
    const { recent, lastPlayed } = pupil;
    const accuracy = shareOf(recent.correct, recent.asked);
    return [
      { content: pupilName(pupil, teach), href: pupilPath(place, pupil.id) },
      ...SEEN_STATES.map((state) => {
        const count = pupil.mastery.counts[state];
        return { content: figure(count, 'count'), sortBy: count };
      }),
      { content: figure(accuracy, 'share', { answers: recent.asked }), sortBy: accuracy },
      {
        content: lastPlayed ? format.dateTime(lastPlayed, DAY) : t(notPlayedKey(pupil)),
        sortBy: lastPlayed?.getTime() ?? 0,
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
          ...SEEN_STATES.map((state) => ({ label: t(`states.${state}`), numeric: true })),
          { label: t('pupils.accuracy'), numeric: true },
          { label: t('pupils.lastPlayed') },
        ]}
        rows={pupils.map((pupil) => ({ key: pupil.id, cells: cellsOf(pupil) }))}
        sortedBy={{ column: 0, descending: false }}
      />
    </section>
  );
}
