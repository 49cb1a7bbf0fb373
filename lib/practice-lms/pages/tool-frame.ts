import { html } from 'hono/html';
import { STORAGE_FRAME } from '../protocol/launch';
import { coursePage, pageUrl, script, type Markup, type Viewer } from './layout';

/** Apart from `full`, these are the frames that Moodle gives a tool on such screens. */
const FRAME_SIZES = { full: 'Full', laptop: 'Laptop', tablet: 'Tablet', phone: 'Phone' };

function platformStorage({ lms, course }: Viewer): Markup | false {
  if (course.mode === 'moodle' || course.storage === 'nobody') return false;
  const frame = html`<iframe hidden name="${STORAGE_FRAME}" src="${lms.url}/storage"></iframe>`;
  return html`${script(lms, 'canvas-messages')}${course.storage === 'frame' && frame}`;
}

export function toolPage(viewer: Viewer, path: string, title: string, size = 'full'): Markup {
  const sizes = Object.entries(FRAME_SIZES).map(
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
      <iframe
        name="tool"
        title="Fact Arcade"
        allow="autoplay *; fullscreen *"
        src="${pageUrl(viewer, `${path}/launch`)}"
      ></iframe>`,
  );
}
