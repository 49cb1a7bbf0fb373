import { Hono } from 'hono';
import { z } from 'zod';
import { isTimeZone, readDay } from '@/lib/progress/daily/calendar';
import { adoptTimeZone, markHolidays, setTimeZone } from '@/lib/store/daily/course-calendar';
import { editorsOnly, type LaunchEnv, requireLaunch } from './auth';
import { basedOnQuery, json, limitBody } from './body';

const day = z.iso.date('Give a date, as in 2027-01-31.').transform(readDay);
const holidaySchema = z.object({ first: day, last: day, isHoliday: z.boolean() });
const zoneSchema = z.object({
  timeZone: z.string().refine(isTimeZone, 'Name a time zone, as in Europe/London.'),
  /** The browser's own zone, which only a course that has none takes. */
  isGuess: z.boolean().default(false),
});

/** The course's days, for daily practice. */
export const calendarApi = new Hono<LaunchEnv>()
  .use(requireLaunch, editorsOnly, limitBody(500))
  .post('/holidays', json(holidaySchema), async (context) => {
    await markHolidays(context.var.launch, context.req.valid('json'));
    return context.json({});
  })
  .post('/time-zone', basedOnQuery, json(zoneSchema), async (context) => {
    const { launch } = context.var;
    const { timeZone, isGuess } = context.req.valid('json');
    if (isGuess) await adoptTimeZone(launch, timeZone);
    else await setTimeZone(launch, timeZone, context.req.valid('query').basedOn);
    return context.json({});
  });
