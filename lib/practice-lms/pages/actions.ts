import { Hono } from 'hono';
import { csrf } from 'hono/csrf';
import { z } from 'zod';
import { reinstall } from '../installs';
import { MODES, type Course, type Lms, type Member } from '../model';
import { registrationUrl } from '../protocol/registration';
import {
  addColumn,
  addCourse,
  addLink,
  byId,
  copyCourse,
  duplicateLink,
  enrol,
  found,
  removeLink,
  renameLink,
} from '../school';
import { chosenState, teacherActions } from './acting';
import { gradebookRoutes } from './gradebook-routes';
import { pageUrl } from './layout';
import { COURSE, linkOf, teacherOf } from './routes';
import { registrationPage } from './site';

export type FillCourse = (lms: Lms, course: Course, teacher: Member) => Promise<void>;

const TITLE_RULE = 'A title needs 1 to 80 characters.';
const courseForm = z.object({
  title: z.string().trim().min(1, TITLE_RULE).max(80, TITLE_RULE),
  mode: z.enum(MODES),
});
const registrationForm = z.object({
  invitation: z.url({
    protocol: /^https?$/,
    hostname: /^(localhost|127\.0\.0\.1|\[::1\])$/,
    error: 'The practice LMS registers only a tool on this computer.',
  }),
});

/** A course with a teacher and three pupils, ready to be tried. */
export function addStarterCourse(lms: Lms, details: Partial<Course> = {}): Course {
  const course = addCourse(lms, details);
  enrol(lms, course, { givenName: 'Tess', familyName: 'Teacher', role: 'teacher' });
  for (const givenName of ['Pat', 'Penny', 'Pip']) {
    enrol(lms, course, { givenName, familyName: 'Pupil' });
  }
  return course;
}

export function actionRoutes(lms: Lms, fillCourse?: FillCourse): Hono {
  const asTeacher = teacherActions(lms);
  const link = `${COURSE}/links/:linkId`;

  return new Hono()
    .use(csrf())
    .route(COURSE, gradebookRoutes(lms))
    .post('/courses', async (context) => {
      const course = addStarterCourse(lms, courseForm.parse(await context.req.parseBody()));
      return context.redirect(`${lms.url}/courses/${course.id}`, 303);
    })
    .post('/register', async (context) => {
      const { invitation } = registrationForm.parse(await context.req.parseBody());
      return context.html(registrationPage(lms, registrationUrl(lms, invitation)));
    })
    .post(`${COURSE}/copy`, (context) => {
      const viewer = teacherOf(lms, context);
      return context.redirect(pageUrl({ ...viewer, course: copyCourse(lms, viewer.course) }), 303);
    })
    .post(
      `${COURSE}/reinstall`,
      asTeacher(({ course }) => reinstall(course)),
    )
    .post(
      `${COURSE}/fill`,
      asTeacher(({ course, member }) => found(fillCourse, 'page')(lms, course, member), '/menu'),
    )
    .post(
      `${COURSE}/links`,
      asTeacher(({ course }) => {
        const { id, title } = addLink(lms, course);
        addColumn(lms, course, { linkId: id, label: title, scoreMaximum: 100 });
      }),
    )
    .post(
      `${link}/publish`,
      asTeacher((viewer, context) => {
        linkOf(viewer, context).published = chosenState(context);
      }),
    )
    .post(
      `${link}/rename`,
      asTeacher(async (viewer, context) => {
        const { title } = courseForm.pick({ title: true }).parse(await context.req.parseBody());
        renameLink(viewer.course, linkOf(viewer, context), title);
      }),
    )
    .post(
      `${link}/duplicate`,
      asTeacher((viewer, context) => duplicateLink(lms, viewer.course, linkOf(viewer, context))),
    )
    .post(
      `${link}/delete`,
      asTeacher((viewer, context) => removeLink(viewer.course, linkOf(viewer, context))),
    )
    .post(
      `${COURSE}/people/:memberId/enrolment`,
      asTeacher(({ course }, context) => {
        const member = found(byId(course.members, context.req.param('memberId')), 'person');
        member.active = chosenState(context);
      }, '/people'),
    );
}
