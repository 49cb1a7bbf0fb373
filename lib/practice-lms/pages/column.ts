import { html } from 'hono/html';
import { isComplete, isLate } from '../gradebook';
import type { Column, Member } from '../model';
import { fullName, isGraded, shownScore } from '../school';
import { actionButton, coursePage, pageUrl, teaches, type Markup, type Viewer } from './layout';

const number = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

export function gradeText(column: Column, member: Member): string {
  const score = shownScore(column, member);
  if (score === null) return '–';
  if (column.isPassFail) return score > 0 ? 'Complete' : 'Incomplete';
  return `${number.format(score)} / ${column.scoreMaximum}`;
}

function submissionCell(viewer: Viewer, column: Column, pupil: Member): Markup | string {
  const { course, member } = viewer;
  const { submittedAt, submissionUrl, attempts } = column.grades[pupil.id] ?? {};
  if (!submittedAt || !attempts) return '–';
  const { timeZone } = course;
  const time = new Date(submittedAt).toLocaleString('en-GB', { timeZone, hour12: false });
  const open = html`<a href="${pageUrl(viewer, `/columns/${column.id}/submissions/${pupil.id}`)}"
    >${teaches(member) ? 'SpeedGrader' : 'Open'}<span class="unseen"> ${fullName(pupil)}</span></a
  >`;
  return html`${time}, attempt ${attempts}${isLate(course, column, pupil) && ', late'}
  ${submissionUrl && open}`;
}

function pupilRow(viewer: Viewer, column: Column, pupil: Member): Markup {
  const { course, member } = viewer;
  const markUrl = pageUrl(viewer, `/columns/${column.id}/marks/${pupil.id}`);
  const mark = html`<td>
    <form method="post" action="${markUrl}" autocomplete="off">
      <input name="mark" size="4" inputmode="decimal" aria-label="Mark for ${fullName(pupil)}" />
      <button class="quiet">Set<span class="unseen"> ${fullName(pupil)}</span></button>
    </form>
  </td>`;
  const completion = isComplete(course, column, pupil) ? 'Done' : 'To do';
  return html`<tr>
    <th scope="row">${fullName(pupil)}</th>
    <td>${gradeText(column, pupil)}</td>
    <td>${course.mode === 'canvas' ? submissionCell(viewer, column, pupil) : completion}</td>
    ${teaches(member) && mark}
  </tr>`;
}

function columnSettings(viewer: Viewer, column: Column): Markup {
  const path = `/columns/${column.id}`;
  const assignment = html`<form method="post" action="${pageUrl(viewer, path)}" class="row">
    <label>
      Shown as
      <select name="shownAs">
        <option value="points">Points</option>
        <option value="pass-fail" ${column.isPassFail && 'selected'}>Complete/Incomplete</option>
      </select>
    </label>
    <label>
      Allowed attempts
      <input name="attempts" size="8" placeholder="Unlimited" value="${column.allowedAttempts}" />
    </label>
    <button>Save</button>
  </form>`;
  return html`<section class="card row">
    ${viewer.course.mode === 'canvas' && assignment}
    ${actionButton(pageUrl(viewer, `${path}/delete`), 'Delete this column')}
  </section>`;
}

export function columnPage(viewer: Viewer, column: Column): Markup {
  const { course, member } = viewer;
  const pupils = teaches(member) ? course.members.filter(isGraded) : [member];
  return coursePage(
    viewer,
    `/columns/${column.id}`,
    column.label,
    html`<div class="heading"><h1>${column.label}</h1></div>
      <div class="scrolls" role="region" aria-label="Grades" tabindex="0">
        <table>
          <thead>
            <tr>
              <th scope="col">Pupil</th>
              <th scope="col">Grade</th>
              <th scope="col">${course.mode === 'canvas' ? 'Submission' : 'Completion'}</th>
              ${teaches(member) && html`<th scope="col">Your own mark</th>`}
            </tr>
          </thead>
          <tbody>
            ${pupils.map((pupil) => pupilRow(viewer, column, pupil))}
          </tbody>
        </table>
      </div>
      ${teaches(member) && columnSettings(viewer, column)}`,
  );
}
