import { Hono, type Context } from 'hono';
import { z } from 'zod';
import { enterMark, removeColumn, restoreCourse, submissionLink } from '../gradebook';
import type { Column, Lms, Member, Visit } from '../model';
import { loginForm } from '../protocol/launch';
import { decodeForm, encodeForm, pickerFormSchema } from '../protocol/picker-form';
import { byId, found, fullName } from '../school';
import { addFormPage } from './add-form';
import { columnPage } from './column';
import { forwardingPage, pageUrl, teaches, type Viewer } from './layout';
import { teacherOf, viewerOf } from './routes';
import { toolPage } from './tool-frame';

const COLUMN = '/columns/:columnId';
const SUBMISSION = `${COLUMN}/submissions/:memberId`;

const blankOr = (number: z.ZodNumber): z.ZodType<number | null> =>
  z
    .string()
    .trim()
    .transform((text) => (text ? Number(text) : null))
    .pipe(number.nullable());
const markForm = z.object({ mark: blankOr(z.number('A mark is a number.').min(0)) });
const assignmentForm = z.object({
  shownAs: z.enum(['points', 'pass-fail']),
  attempts: blankOr(z.number('Attempts are a whole number.').int().min(1)),
});

const columnIn = ({ course }: Viewer, context: Context): Column =>
  found(byId(course.columns, context.req.param('columnId')), 'column');

/** Whoever the address names, a pupil gets their own. */
const pupilIn = ({ course, member }: Viewer, context: Context): Member =>
  teaches(member) ? found(byId(course.members, context.req.param('memberId')), 'pupil') : member;

/** Mounted under a course, behind the check of a form's origin. */
export function gradebookRoutes(lms: Lms): Hono {
  const launch = (context: Context, visit: Visit): Response | Promise<Response> =>
    context.html(forwardingPage(lms, loginForm(lms, visit)));
  const goTo = (context: Context, viewer: Viewer, path?: string): Response =>
    context.redirect(pageUrl(viewer, path), 303);

  return new Hono()
    .get('/add/form', (context) => context.html(addFormPage(teacherOf(lms, context))))
    .post('/add/form', async (context) => {
      const form = encodeForm(pickerFormSchema.parse(await context.req.parseBody()));
      return goTo(context, teacherOf(lms, context), `/add/form/${form}`);
    })
    .get('/add/form/:form', (context) => {
      const path = `/add/form/${encodeForm(decodeForm(context.req.param('form')))}`;
      return context.html(toolPage(teacherOf(lms, context), path, 'Add an activity'));
    })
    .get('/add/form/:form/launch', (context) => {
      const form = decodeForm(context.req.param('form'));
      return launch(context, { ...teacherOf(lms, context), destination: 'picker', form });
    })
    .get(COLUMN, (context) => {
      const viewer = viewerOf(lms, context);
      return context.html(columnPage(viewer, columnIn(viewer, context)));
    })
    .get(SUBMISSION, (context) => {
      const viewer = viewerOf(lms, context);
      const [{ id, label }, pupil] = [columnIn(viewer, context), pupilIn(viewer, context)];
      const path = `/columns/${id}/submissions/${pupil.id}`;
      return context.html(toolPage(viewer, path, `${label}: ${fullName(pupil)}`));
    })
    .get(`${SUBMISSION}/launch`, (context) => {
      const viewer = viewerOf(lms, context);
      const link = submissionLink(
        viewer.course,
        columnIn(viewer, context),
        pupilIn(viewer, context),
      );
      return launch(context, { ...viewer, destination: found(link, 'submission') });
    })
    .post(COLUMN, async (context) => {
      const viewer = teacherOf(lms, context);
      const column = columnIn(viewer, context);
      const { shownAs, attempts } = assignmentForm.parse(await context.req.parseBody());
      Object.assign(column, { isPassFail: shownAs === 'pass-fail', allowedAttempts: attempts });
      return goTo(context, viewer, `/columns/${column.id}`);
    })
    .post(`${COLUMN}/marks/:memberId`, async (context) => {
      const viewer = teacherOf(lms, context);
      const column = columnIn(viewer, context);
      const { mark } = markForm.parse(await context.req.parseBody());
      enterMark(lms, column, pupilIn(viewer, context), mark);
      return goTo(context, viewer, `/columns/${column.id}`);
    })
    .post(`${COLUMN}/delete`, (context) => {
      const viewer = teacherOf(lms, context);
      removeColumn(viewer.course, columnIn(viewer, context));
      return goTo(context, viewer, '/grades');
    })
    .post('/restore', (context) => {
      const viewer = teacherOf(lms, context);
      return goTo(context, { ...viewer, course: restoreCourse(lms, viewer.course) });
    });
}
