import { html } from 'hono/html';
import { columnOf, shownScore } from '../school';
import { firstEnrolled, type Markup, pageUrl, type Viewer } from './layout';

interface Step {
  title: string;
  text: string;
  /** Absent until the step can be taken. */
  href?: string;
  done?: boolean;
}

function stepsFor(viewer: Viewer): Step[] {
  const { course } = viewer;
  const isPupil = viewer.member.role === 'pupil' && viewer.member.active;
  const pupil = isPupil ? viewer.member : firstEnrolled(course, 'pupil');
  const asTeacher = { ...viewer, member: firstEnrolled(course, 'teacher') ?? viewer.member };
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
      text: pupil ? `As ${pupil.givenName}. Get one wrong on purpose.` : 'Enrol a pupil first.',
      href: link && pupil && pageUrl({ ...viewer, member: pupil }, `/links/${link.id}`),
      done: column && pupil && shownScore(column, pupil) !== null,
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
