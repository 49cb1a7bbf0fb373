import { html } from 'hono/html';
import { STORAGE_FRAME } from '../protocol/launch';
import { coursePage, pageUrl, script, teaches, type Markup, type Viewer } from './layout';

/** Apart from `full`, these are the frames that Moodle gives a tool on such screens. */
const FRAME_SIZES = { full: 'Full', laptop: 'Laptop', tablet: 'Tablet', phone: 'Phone' };

/** What Moodle leaves of a 1366 × 650 window. Completion badges and a teacher's tabs take room. */
function chromebookSizes({ member }: Viewer, path: string): Record<string, string> {
  if (path === '/add') return { modal: 'Chromebook' };
  if (teaches(member)) return { teacher: 'Chromebook' };
  return { chromebook: 'Chromebook', badges: 'With badges' };
}

function platformStorage({ lms, course }: Viewer): Markup | false {
  if (course.mode === 'moodle' || course.storage === 'nobody') return false;
  const frame = html`<iframe hidden name="${STORAGE_FRAME}" src="${lms.url}/storage"></iframe>`;
  return html`${script(lms, 'canvas-messages')}${course.storage === 'frame' && frame}`;
}

export function toolPage(viewer: Viewer, path: string, title: string, size = 'full'): Markup {
  const sizes = Object.entries({ ...FRAME_SIZES, ...chromebookSizes(viewer, path) }).map(
    ([value, label]) =>
      html`<label>
        <input type="radio" name="size" value="${value}" ${value === size && 'checked'} />
        ${label}
      </label>`,
  );
  return coursePage(
    viewer,
    path,
    title,
    html`<div class="heading">
        <h1>${title}</h1>
        <div class="row" role="radiogroup" aria-label="Frame size">${sizes}</div>
      </div>
      ${platformStorage(viewer)}
      <div class="opening">
        <iframe
          name="tool"
          title="Fact Arcade"
          allow="autoplay *"
          allowfullscreen
          src="${pageUrl(viewer, `${path}/launch`)}"
        ></iframe>
      </div>`,
  );
}
