import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { daysFrom, daysOfWeek, mondayOf, WEEK } from '@/lib/progress/daily/calendar';
import type { PupilDays } from '@/lib/store/daily/pupil-days';
import { DayCell, MarkKey } from './day-mark';
import './register.css';
import { rungName } from './rung-name';
import { useDayWords } from './use-day-words';

const MOST_WEEKS = 8;

/** One pupil's latest weeks, newest first. */
export function PupilCalendar({ pupil }: { pupil: PupilDays }): ReactNode {
  const t = useTranslations();
  const words = useDayWords();
  const { attendance, met, missed } = pupil;
  const { today, term, work } = attendance;
  const first = mondayOf(Math.min(today, term?.firstDay ?? today, ...work.keys()));
  const mondays = daysFrom(first, today, WEEK).slice(-MOST_WEEKS).reverse();
  return (
    <section className="stack register-week pupil-calendar">
      <h2>{t('register.title')}</h2>
      <p>{t('register.ofPupil', { met, missed, rung: rungName(pupil, t) })}</p>
      <div className="card table-card">
        <table className="table register" aria-label={t('register.title')}>
          <thead>
            <tr>
              <th scope="col">{t('register.week')}</th>
              {daysOfWeek(first).map((day) => (
                <th key={day} scope="col" className="day">
                  <span className="roomy">{words('weekday', day)}</span>
                  <span className="cramped">{words('letter', day)}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {mondays.map((monday) => (
              <tr key={monday}>
                <th scope="row">{words('short', monday)}</th>
                {daysOfWeek(monday).map((day) => (
                  <DayCell key={day} attendance={attendance} day={day} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <MarkKey />
    </section>
  );
}
