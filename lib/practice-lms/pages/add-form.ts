import { html } from 'hono/html';
import { coursePage, pageUrl, type Markup, type Viewer } from './layout';

const CANVAS_FIELDS = html`<label>
    Add as
    <select name="placement">
      <option value="assignment_selection">An assignment</option>
      <option value="link_selection">A link in a module</option>
    </select>
  </label>
  <label>Points <input name="points" size="4" inputmode="decimal" value="10" required /></label>`;

const MOODLE_FIELDS = html`<label>
  Let it add grades
  <select name="grades">
    <option value="allowed">Yes</option>
    <option value="declined">No</option>
  </select>
</label>`;

/** What a real LMS asks of a teacher around the picker. */
export function addFormPage(viewer: Viewer): Markup {
  const title = 'Add an activity your own way';
  return coursePage(
    viewer,
    '/add/form',
    title,
    html`<h1>${title}</h1>
      <form class="card row" method="post" action="${pageUrl(viewer, '/add/form')}">
        <label>Name <input name="title" maxlength="200" /></label>
        ${viewer.course.mode === 'canvas' ? CANVAS_FIELDS : MOODLE_FIELDS}
        <button class="primary">Choose the activity</button>
      </form>`,
  );
}
