'use client';

import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useState } from 'react';
import { api } from '@/components/launch/teacher-api';
import { Select } from '@/components/ui/select';
import { newerVersion, StaleNotice } from '@/components/ui/stale-notice';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { CourseCalendar } from '@/lib/store/daily/register';
import { useCalendarChange } from './use-calendar-change';
import { zoneName } from './zone-name';

type Props = Pick<CourseCalendar, 'timeZone' | 'isChosen' | 'version'> & { zones: string[] };

/** A course that has no zone, such as a copy of an erased one, takes its first teacher's. */
function useOwnZoneUnless(isChosen: boolean): void {
  const router = useRouter();
  useEffect(() => {
    if (isChosen) return;
    const json = { timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone, isGuess: true };
    // On a failure the page goes on naming the zone that is in use, and the form can set another.
    api.calendar['time-zone'].$post({ query: {}, json }).then(
      () => router.refresh(),
      () => undefined,
    );
  }, [isChosen, router]);
}

export function TimeZoneForm({ timeZone, isChosen, version, zones }: Props): ReactNode {
  const t = useTranslations('register.zone');
  const router = useRouter();
  const isHydrated = useHydrated();
  const { isReady, error, problem, send, forget } = useCalendarChange();
  // A choice rests on the zone that was on show, even if a redraw has since brought another.
  const [choice, setChoice] = useState<{ timeZone: string; basedOn: string } | null>(null);
  const [isSaved, setSaved] = useState(false);
  useOwnZoneUnless(isChosen);

  async function save(basedOn: string): Promise<void> {
    const json = { timeZone: choice?.timeZone ?? timeZone };
    setSaved(await send(() => api.calendar['time-zone'].$post({ query: { basedOn }, json })));
  }
  function takeTheirs(): void {
    forget();
    setChoice(null);
    router.refresh();
  }
  if (choice?.timeZone === timeZone) setChoice(null);
  const newer = newerVersion(error);
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void save(choice?.basedOn ?? version);
      }}
    >
      <fieldset className="row calendar-form" disabled={!isHydrated}>
        <Select
          label={t('label')}
          value={choice?.timeZone ?? timeZone}
          options={zones}
          nameOf={zoneName}
          onChange={(chosen) => {
            // A choice made during a save would rest on the zone that the save replaces.
            if (!isReady) return;
            setSaved(false);
            setChoice({ timeZone: chosen, basedOn: choice?.basedOn ?? version });
          }}
        />
        <button className="button small" aria-disabled={!isReady}>
          {t('save')}
        </button>
        <span className="hint" role="status">
          {isSaved && isReady ? t('saved') : ''}
        </span>
      </fieldset>
      {newer ? (
        <StaleNotice onKeepMine={() => void save(newer)} onTakeTheirs={takeTheirs} />
      ) : (
        problem && (
          <p className="notice bad" role="alert">
            {problem}
          </p>
        )
      )}
    </form>
  );
}
