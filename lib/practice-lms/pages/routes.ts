import { readFile } from 'node:fs/promises';
import { Hono, type Context } from 'hono';
import { html } from 'hono/html';
import { HTTPException } from 'hono/http-exception';
import { appPath } from '@/lib/base/paths';
import { isGiven } from '../groups';
import type { Destination, Link, Lms } from '../model';
import { acceptDeepLink } from '../protocol/deep-linking';
import { loginForm } from '../protocol/launch';
import { decodeForm } from '../protocol/picker-form';
import { byId, found } from '../school';
import { activitiesPage, gradebookPage, peoplePage } from './course';
import { document, forwardingPage, pageUrl, script, teaches, type Viewer } from './layout';
import { SCRIPTS } from './scripts';
import { coursesPage } from './site';
import { STYLES } from './styles';
import { toolPage } from './tool-frame';

export const COURSE = '/courses/:courseId';
const SCRIPT = { 'Content-Type': 'text/javascript' };

/** A visitor who names nobody is the course's first member, its teacher. */
export function viewerOf(lms: Lms, context: Context): Viewer {
  const course = found(byId(lms.school.courses, context.req.param('courseId')), 'course');
  const memberId = context.req.query('as') ?? course.members[0]?.id;
  return { lms, course, member: found(byId(course.members, memberId), 'person in this course') };
}

export function teacherOf(lms: Lms, context: Context): Viewer {
  const viewer = viewerOf(lms, context);
  if (teaches(viewer.member)) return viewer;
  throw new HTTPException(403, { message: 'Only a teacher can do that.' });
}

export function linkOf({ course, member }: Viewer, context: Context): Link {
  const visible = course.links.filter(
    (link) => (link.published && isGiven(link, member)) || teaches(member),
  );
  return found(byId(visible, context.req.param('linkId')), 'activity');
}

type Reply = Response | Promise<Response>;

function launchRoutes(lms: Lms): Hono {
  const frame = (context: Context, viewer: Viewer, path: string, title: string): Reply =>
    context.html(toolPage(viewer, path, title, context.req.query('frame')));
  const launch = (context: Context, viewer: Viewer, destination: Destination): Reply => {
    const { course, member } = viewer;
    if (!member.active) throw new HTTPException(403, { message: 'You have left this course.' });
    return context.html(forwardingPage(lms, loginForm(lms, { course, member, destination })));
  };
  return new Hono()
    .get('/add', (context) => frame(context, teacherOf(lms, context), '/add', 'Add an activity'))
    .get('/add/launch', (context) => launch(context, teacherOf(lms, context), 'picker'))
    .get('/menu', (context) => frame(context, viewerOf(lms, context), '/menu', 'Fact Arcade'))
    .get('/menu/launch', (context) => launch(context, viewerOf(lms, context), 'course-menu'))
    .get('/links/:linkId', (context) => {
      const viewer = viewerOf(lms, context);
      const { id, title } = linkOf(viewer, context);
      return frame(context, viewer, `/links/${id}`, title);
    })
    .get('/links/:linkId/launch', (context) => {
      const viewer = viewerOf(lms, context);
      return launch(context, viewer, linkOf(viewer, context));
    })
    .post('/deep-link', async (context) => {
      const viewer = teacherOf(lms, context);
      const jwt = String((await context.req.parseBody()).JWT);
      await acceptDeepLink(lms, viewer.course, jwt, decodeForm(context.req.query('form')));
      const back = html`<a href="${pageUrl(viewer)}" target="_top">Back to the course</a>`;
      return context.html(document(lms, 'Added', html`${back}${script(lms, 'follow')}`));
    });
}

export function pageRoutes(lms: Lms, canFill: boolean): Hono {
  return new Hono()
    .get('/', (context) =>
      context.redirect(`${lms.url}/courses/${lms.school.courses[0]?.id ?? ''}`),
    )
    .get('/style.css', (context) => context.body(STYLES, 200, { 'Content-Type': 'text/css' }))
    .get('/scripts/single-click.js', async (context) =>
      context.body(await readFile(appPath('dist/launch/single-click.js'), 'utf8'), 200, SCRIPT),
    )
    .get('/scripts/:name', (context) =>
      context.body(found(SCRIPTS.get(context.req.param('name')), 'script'), 200, SCRIPT),
    )
    .get('/storage', (context) =>
      context.html(document(lms, 'Storage', script(lms, 'canvas-messages'))),
    )
    .get('/courses', (context) => context.html(coursesPage(lms)))
    .get(COURSE, (context) => context.html(activitiesPage(viewerOf(lms, context), canFill)))
    .get(`${COURSE}/grades`, (context) => context.html(gradebookPage(viewerOf(lms, context))))
    .get(`${COURSE}/people`, (context) => context.html(peoplePage(viewerOf(lms, context))))
    .route(COURSE, launchRoutes(lms));
}
