import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { figureFormat } from '@/components/charts/figure-format';
import { activityPupilPath } from '@/components/reports/paths';
import { pupilName } from '@/components/reports/pupil-name';
import { isMet } from '@/lib/progress/daily/attendance';
import { type Day, daysOfWeek, WEEK, writeDay } from '@/lib/progress/daily/calendar';
import type { CourseCalendar, Register } from '@/lib/store/daily/register';
import { DayCell } from './day-mark';
import { HolidayButton } from './holiday-buttons';
import { rungName } from './rung-name';
import { useDayWords } from './use-day-words';

export interface RegisterProps {
  register: Register;
  courseId: string;
  canEdit: boolean;
}

interface HeadingProps {
  day: Day;
  calendar: CourseCalendar;
  canEdit: boolean;
}

function DayHeading({ day, calendar, canEdit }: HeadingProps): ReactNode {
  const t = useTranslations('register.holidays');
  const words = useDayWords();
  const isHoliday = calendar.holidays.includes(day);
  const label = (
    <>
      <span aria-hidden="true" className="roomy">
        {words('weekday', day)}
      </span>
      <span aria-hidden="true" className="cramped">
        {words('letter', day)}
      </span>
      <span aria-hidden="true">{words('number', day)}</span>
      <span className="visually-hidden">{words('long', day)}</span>
    </>
  );
  return (
    <th
      scope="col"
      className={isHoliday ? 'day off' : 'day'}
      aria-current={day === calendar.today ? 'date' : undefined}
    >
      {canEdit ? (
        <HolidayButton
          className="button day-name"
          first={writeDay(day)}
          last={writeDay(day)}
          isHoliday={!isHoliday}
          toggleHint={t('toggle')}
        >
          {label}
        </HolidayButton>
      ) : (
        <span className="day-name">{label}</span>
      )}
    </th>
  );
}

export function RegisterTable({ register, courseId, canEdit }: RegisterProps): ReactNode {
  const t = useTranslations();
  const tTeach = useTranslations('teach');
  const figure = figureFormat(useLocale());
  const { activity, calendar, monday, rows } = register;
  const [week, weekBefore] = [daysOfWeek(monday), daysOfWeek(monday - WEEK)];
  return (
    <div className="card table-card">
      <div className="table-scroll" role="group" aria-label={t('register.title')} tabIndex={0}>
        <table className="table register">
          <thead>
            <tr>
              <th scope="col">{t('reports.pupil')}</th>
              {week.map((day) => (
                <DayHeading key={day} {...{ day, calendar, canEdit }} />
              ))}
              <th scope="col" className="number roomy">
                {t('register.weekBefore')}
              </th>
              <th scope="col" className="number">
                {t(activity.grading.measure === 'none' ? 'register.share' : 'reports.grade')}
              </th>
              <th scope="col" className="roomy">
                {t('register.rung')}
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.items.map((row) => (
              <tr key={row.id}>
                <th scope="row" data-rung={rungName(row, t)}>
                  <a href={activityPupilPath(courseId, activity.id, row.id)}>
                    {pupilName(row, tTeach)}
                  </a>
                </th>
                {week.map((day) => (
                  <DayCell key={day} attendance={row.attendance} day={day} />
                ))}
                <td className="number roomy">
                  {t('register.days', {
                    count: weekBefore.filter((day) => isMet(row.attendance, day)).length,
                  })}
                </td>
                <td className="number">{figure(row.share, 'share')}</td>
                <td className="rung roomy">{rungName(row, t)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
