import type { Context, Handler } from 'hono';
import { z } from 'zod';
import type { Lms } from '../model';
import { pageUrl, type Viewer } from './layout';
import { teacherOf } from './routes';

type Act = (viewer: Viewer, context: Context) => unknown;

/** A button names the state that it wants, so that one on an outdated page does as it says. */
export const chosenState = (context: Context): boolean =>
  z.stringbool().parse(context.req.query('to'));

/** Makes the handlers of a teacher's forms, each of which acts and then shows a page of the course. */
export function teacherActions(lms: Lms, usualPage = ''): (act: Act, nextPage?: string) => Handler {
  return (act, nextPage = usualPage) =>
    async (context) => {
      const viewer = teacherOf(lms, context);
      await act(viewer, context);
      return context.redirect(pageUrl(viewer, nextPage), 303);
    };
}
