import { Hono, type Context } from 'hono';
import { csrf } from 'hono/csrf';
import { html } from 'hono/html';
import { z } from 'zod';
import { hasDates } from '../dates';
import { clock } from '../lms';
import type { Link, LinkDates, Lms } from '../model';
import { byId, found, fullName, isGraded } from '../school';
import { actionButton, coursePage, pageUrl, type Markup, type Viewer } from './layout';
import { COURSE, linkOf, teacherOf } from './routes';

const moment = z
  .union([z.literal(''), z.iso.datetime({ local: true })], 'Give a whole date and time, or none.')
  .transform((typed) => (typed ? new Date(`${typed.replace(/Z$/, '')}Z`).toISOString() : null));

const datesForm = z
  .object({ pupil: z.string().optional(), dueAt: moment, lockAt: moment })
  .refine(({ dueAt, lockAt }) => !dueAt || !lockAt || dueAt <= lockAt, {
    path: ['lockAt'],
    error: '“Until” cannot be before “Due”.',
  });

const inMinutes = (iso?: string | null): string => iso?.slice(0, 16) ?? '';
const inWords = (iso: string | null): string => inMinutes(iso).replace('T', ' ') || 'never';

function fields({ dueAt, lockAt }: Partial<LinkDates>): Markup {
  return html`<label
      >Due <input type="datetime-local" name="dueAt" value="${inMinutes(dueAt)}"
    /></label>
    <label
      >Until <input type="datetime-local" name="lockAt" value="${inMinutes(lockAt)}"
    /></label>`;
}

function datesPage(viewer: Viewer, link: Link): Markup {
  const path = `/links/${link.id}/dates`;
  const title = `Dates of ${link.title}`;
  const pupils = viewer.course.members.filter(isGraded);
  const overrides = pupils.map((pupil) => {
    const own = link.overrides?.[pupil.id];
    const remove = html`Remove<span class="unseen"> the dates of ${fullName(pupil)}</span>`;
    return (
      own &&
      html`<li>
        ${fullName(pupil)}: due ${inWords(own.dueAt)}, locks ${inWords(own.lockAt)}
        ${actionButton(pageUrl(viewer, `${path}/${pupil.id}/remove`), remove, 'quiet')}
      </li>`
    );
  });
  const options = pupils.map(
    (pupil) => html`<option value="${pupil.id}">${fullName(pupil)}</option>`,
  );
  return coursePage(
    viewer,
    path,
    title,
    html`<h1>${title}</h1>
      <p>
        Times are in UTC, where it is now ${inWords(new Date(clock(viewer.lms)).toISOString())}. As
        in Canvas, a pupil cannot open the activity after “Until”.
      </p>
      <form class="card row" method="post" action="${pageUrl(viewer, path)}" aria-label="Everyone">
        <strong>Everyone</strong> ${fields(link)} <button class="primary">Save</button>
      </form>
      <form class="card row" method="post" action="${pageUrl(viewer, path)}" aria-label="One pupil">
        <label
          >One pupil
          <select name="pupil">
            ${options}
          </select></label
        >
        ${fields({})} <button>Give them these dates</button>
      </form>
      <ul class="list">
        ${overrides}
      </ul>`,
  );
}

export function dateRoutes(lms: Lms): Hono {
  const path = `${COURSE}/links/:linkId/dates`;
  function open(context: Context): { viewer: Viewer; link: Link; page: string } {
    const viewer = teacherOf(lms, context);
    const asked = linkOf(viewer, context);
    const link = found(hasDates(viewer.course, asked) ? asked : undefined, 'assignment');
    return { viewer, link, page: pageUrl(viewer, `/links/${link.id}/dates`) };
  }
  return new Hono()
    .get(path, (context) => {
      const { viewer, link } = open(context);
      return context.html(datesPage(viewer, link));
    })
    .post(path, csrf(), async (context) => {
      const { viewer, link, page } = open(context);
      const { pupil, ...dates } = datesForm.parse(await context.req.parseBody());
      if (pupil)
        (link.overrides ??= {})[found(byId(viewer.course.members, pupil), 'pupil').id] = dates;
      else Object.assign(link, dates);
      return context.redirect(page, 303);
    })
    .post(`${path}/:memberId/remove`, csrf(), (context) => {
      const { link, page } = open(context);
      delete link.overrides?.[context.req.param('memberId')];
      return context.redirect(page, 303);
    });
}
