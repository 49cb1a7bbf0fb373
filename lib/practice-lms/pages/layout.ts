import { html } from 'hono/html';
import type { Course, Form, Lms, Member, Role } from '../model';
import { fullName } from '../school';

export type Markup = ReturnType<typeof html>;

/** Who is looking at which course. It all travels in the address, so each tab is its own visitor. */
export interface Viewer {
  lms: Lms;
  course: Course;
  member: Member;
}

export const MODE_NAMES = { canvas: 'Canvas', moodle: 'Moodle' };

export function teaches(member: Member): boolean {
  return (['teacher', 'assistant', 'designer', 'admin'] as Role[]).includes(member.role);
}

export function pageUrl({ lms, course, member }: Viewer, path = ''): string {
  return `${lms.url}/courses/${course.id}${path}?as=${member.id}`;
}

export function document(lms: Lms, title: string, body: Markup): Markup {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title} · Practice LMS</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href="${lms.url}/style.css" />
        ${script(lms, 'forms')} ${script(lms, 'single-click')}
      </head>
      <body>
        ${body}
      </body>
    </html>`;
}

export function script(lms: Lms, name: string): Markup {
  return html`<script src="${lms.url}/scripts/${name}.js"></script>`;
}

/** Carries a form on to another site, as each step of a launch does. */
export function forwardingPage(lms: Lms, { action, fields }: Form): Markup {
  const inputs = Object.entries(fields).map(
    ([name, value]) => html`<input type="hidden" name="${name}" value="${value}" />`,
  );
  const form = html`<form method="post" action="${action}">${inputs}</form>`;
  return document(lms, 'Opening', html`${form}${script(lms, 'submit')}`);
}

export function problemPage(lms: Lms, message: string): Markup {
  return document(
    lms,
    'Refused',
    html`<main class="alone">
      <h1>The practice LMS could not do that</h1>
      <p class="cause">${message}</p>
      <a href="${lms.url}" target="_top">Back to the course</a>
    </main>`,
  );
}

export function actionButton(action: string, label: string | Markup, style = ''): Markup {
  return html`<form method="post" action="${action}">
    <button class="${style}">${label}</button>
  </form>`;
}

export function firstEnrolled(course: Course, role: Role): Member | undefined {
  return course.members.find((member) => member.role === role && member.active);
}

/** Switching person stays on the same activity, so a teacher sees at once what a pupil gets. */
function switchLink(viewer: Viewer, path: string): Markup | false {
  const { course, member } = viewer;
  const button = (href: string, label: string): Markup =>
    html`<a class="button" href="${href}">${label}</a>`;
  const other = firstEnrolled(course, teaches(member) ? 'pupil' : 'teacher');
  if (!other) return teaches(member) && button(pageUrl(viewer, '/people'), 'Enrol a pupil');
  const isForTeachers =
    path.startsWith('/add') ||
    course.links.some((link) => path === `/links/${link.id}` && !link.published);
  const href = pageUrl({ ...viewer, member: other }, isForTeachers ? '' : path);
  return button(href, teaches(member) ? 'Be a pupil' : 'Be the teacher');
}

export function coursePage(viewer: Viewer, path: string, title: string, body: Markup): Markup {
  const { lms, course, member } = viewer;
  const menu = {
    '': 'Activities',
    '/grades': 'Gradebook',
    '/people': 'People',
    '/menu': 'Fact Arcade',
  };
  const items = Object.entries(menu).map(
    ([to, label]) =>
      html`<a href="${pageUrl(viewer, to)}" aria-current="${to === path && 'page'}">${label}</a>`,
  );
  return document(
    lms,
    title,
    html`<header>
        <a class="brand" href="${lms.url}/courses">Practice LMS</a>
        <p class="note">Everyone here is made up</p>
        <p>You are <strong>${fullName(member)}</strong>, ${member.role}</p>
        ${switchLink(viewer, path)}
      </header>
      <div class="course">
        <nav aria-label="Course">
          <p>
            <strong>${course.title}</strong><small>Behaves like ${MODE_NAMES[course.mode]}</small>
          </p>
          ${items}
          <a href="${lms.url}/courses">All courses</a>
        </nav>
        <main>${body}</main>
      </div>`,
  );
}
