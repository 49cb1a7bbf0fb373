import { html } from 'hono/html';
import { MODES, type Lms } from '../model';
import { document, MODE_NAMES, script, type Markup } from './layout';

export function coursesPage(lms: Lms): Markup {
  const rows = lms.school.courses.map(
    (course) =>
      html`<li>
        <a href="${lms.url}/courses/${course.id}">${course.title}</a>
        <small>Behaves like ${MODE_NAMES[course.mode]}</small>
      </li>`,
  );
  const modes = MODES.map((mode) => html`<option value="${mode}">${MODE_NAMES[mode]}</option>`);
  return document(
    lms,
    'Courses',
    html`<header><a class="brand" href="${lms.url}/courses">Practice LMS</a></header>
      <main class="alone">
        <h1>Courses</h1>
        <p>
          This stands in for your school’s Canvas or Moodle. It speaks real LTI 1.3 to Fact Arcade,
          and only this computer can reach it.
        </p>
        <ul class="list">
          ${rows}
        </ul>
        <form class="card" method="post" action="${lms.url}/courses">
          <h2>New course</h2>
          <div class="row">
            <label>Title <input name="title" value="Year 3 Maths" required maxlength="80" /></label>
            <label
              >Behaves like
              <select name="mode">
                ${modes}
              </select></label
            >
            <button>Add the course</button>
          </div>
        </form>
        <form class="card" method="post" action="${lms.url}/register">
          <h2>Rehearse an installation</h2>
          <p>Paste a link from <code>fact-arcade lms invite</code>. New courses will use it.</p>
          <div class="row">
            <label>Registration link <input name="invitation" type="url" required /></label>
            <button>Register</button>
          </div>
        </form>
      </main>`,
  );
}

export function registrationPage(lms: Lms, url: string): Markup {
  return document(
    lms,
    'Register a tool',
    html`<main class="alone">
      <h1>Register a tool</h1>
      ${script(lms, 'registration')}
      <iframe name="tool" title="Registration" src="${url}"></iframe>
    </main>`,
  );
}
