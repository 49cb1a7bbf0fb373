import { html } from 'hono/html';
import type { Role } from '../model';
import { columnOf, shownScore } from '../school';
import { type Markup, pageUrl, type Viewer } from './layout';

interface Step {
  title: string;
  text: string;
  /** Absent until the step can be taken. */
  href?: string;
  done?: boolean;
}

function stepsFor(viewer: Viewer): Step[] {
  const { course } = viewer;
  const first = (role: Role): Viewer['member'] =>
    course.members.find((member) => member.role === role && member.active) ?? viewer.member;
  const pupil = viewer.member.role === 'pupil' ? viewer.member : first('pupil');
  const asTeacher = { ...viewer, member: first('teacher') };
  const link = course.links.findLast(({ published }) => published);
  const column = link && columnOf(course, link);
  return [
    {
      title: 'Assign a game',
      text: 'As the teacher. The defaults are ready to go.',
      href: pageUrl(asTeacher, '/add'),
      done: link !== undefined,
    },
    {
      title: 'Play it',
      text: `As ${pupil.givenName}. Get one wrong on purpose.`,
      href: link && pageUrl({ ...viewer, member: pupil }, `/links/${link.id}`),
      done: column && shownScore(column, pupil) !== null,
    },
    {
      title: 'See the grade',
      text: 'It comes back to this LMS by itself.',
      href: link && pageUrl(asTeacher, '/grades'),
    },
    {
      title: 'See the charts',
      text: 'Accuracy, speed, and each error as typed.',
      href: link && pageUrl(asTeacher, `/links/${link.id}`),
    },
  ];
}

/** Leads a newcomer through the main job, with the course's newest activity. */
export function tour(viewer: Viewer): Markup {
  const steps = stepsFor(viewer).map(
    ({ title, text, href, done }) =>
      html`<li class="${done && 'done'}">
        ${href ? html`<a href="${href}">${title}</a>` : html`<strong>${title}</strong>`}
        ${done && html`<span class="unseen">Done.</span>`}
        <small>${text}</small>
      </li>`,
  );
  return html`<section class="card">
    <h2>Try it in two minutes</h2>
    <p>This site stands in for your school’s Canvas or Moodle. Fact Arcade opens inside it.</p>
    <ol class="steps">
      ${steps}
    </ol>
  </section>`;
}
