import { type DailySettings, dailySettingsSchema } from '@/lib/progress/daily/settings';
import { type Order, YEARS } from '@/lib/progress/ladder/orders';

/** The same children under the other order: England's Year 4 is the age of Grade 3. */
export function inOrder(settings: DailySettings, order: Order): DailySettings {
  if (order === settings.order) return settings;
  const sameAge = settings.year + (order === 'england' ? 1 : -1);
  const years = YEARS[order];
  const year = Math.min(Math.max(sameAge, Math.min(...years)), Math.max(...years));
  return { ...settings, order, year };
}

/** Many a British browser is left in American English, so the time zone speaks first. */
export function usualDailySettings(language: string, timeZone: string): DailySettings {
  const isBritish =
    timeZone === 'Europe/London' || (language === 'en-GB' && !timeZone.startsWith('America/'));
  return dailySettingsSchema.parse({ order: isBritish ? 'england' : 'commonCore' });
}
