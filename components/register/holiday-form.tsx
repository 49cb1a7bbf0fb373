'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { api } from '@/components/launch/teacher-api';
import { useHydrated } from '@/components/ui/use-hydrated';
import { useCalendarChange } from './use-calendar-change';

const BLANK = { first: '', last: '' };

export function HolidayForm(): ReactNode {
  const t = useTranslations('register.holidays');
  const isHydrated = useHydrated();
  const { isReady, problem, send } = useCalendarChange();
  const [range, setRange] = useState(BLANK);

  async function add(): Promise<void> {
    const json = { first: range.first, last: range.last || range.first, isHoliday: true };
    if (await send(() => api.calendar.holidays.$post({ json }))) setRange(BLANK);
  }
  const field = (end: keyof typeof BLANK): ReactNode => (
    <label className="field">
      {t(end)}
      <input
        type="date"
        autoComplete="off"
        required={end === 'first'}
        disabled={!isHydrated}
        readOnly={!isReady}
        value={range[end]}
        onChange={({ currentTarget: { value } }) => setRange({ ...range, [end]: value })}
      />
    </label>
  );
  return (
    <form
      className="row calendar-form"
      onSubmit={(event) => {
        event.preventDefault();
        void add();
      }}
    >
      {field('first')}
      {field('last')}
      <button className="button small" disabled={!isHydrated} aria-disabled={!isReady}>
        {t('add')}
      </button>
      {problem && (
        <p className="notice bad" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}
