import { html } from 'hono/html';
import { hasDates } from '../dates';
import { canAddActivities, isGiven } from '../groups';
import type { Link } from '../model';
import { columnOf, fullName, isGraded } from '../school';
import { gradeText } from './column';
import {
  actionButton,
  coursePage,
  pageUrl,
  script,
  teaches,
  type Markup,
  type Viewer,
} from './layout';
import { tour } from './tour';

function linkRow(viewer: Viewer, link: Link): Markup {
  const { course, member } = viewer;
  const column = columnOf(course, link);
  const act = (action: string, label: string, query = ''): Markup =>
    actionButton(
      pageUrl(viewer, `/links/${link.id}/${action}`) + query,
      html`${label}<span class="unseen"> ${link.title}</span>`,
      'quiet',
    );
  const controls = [
    hasDates(course, link) &&
      html`<form action="${pageUrl(viewer, `/links/${link.id}/dates`)}">
        <button class="quiet" name="as" value="${member.id}">
          Dates<span class="unseen"> ${link.title}</span>
        </button>
      </form>`,
    act('publish', link.published ? 'Unpublish' : 'Publish', `&to=${!link.published}`),
    html`<details>
      <summary>Rename<span class="unseen"> ${link.title}</span></summary>
      <form class="row" method="post" action="${pageUrl(viewer, `/links/${link.id}/rename`)}">
        <input name="title" value="${link.title}" aria-label="New name" maxlength="80" required />
        <button>Save the name</button>
      </form>
    </details>`,
    act('duplicate', 'Duplicate'),
    act('delete', 'Delete'),
  ];
  return html`<li>
    <a href="${pageUrl(viewer, `/links/${link.id}`)}">${link.title}</a>
    ${!link.published && html`<small>Hidden from pupils</small>`}
    <div class="row">
      ${teaches(member) ? controls : column && `Grade: ${gradeText(column, member)}`}
    </div>
  </li>`;
}

function teacherTools(viewer: Viewer, canFill: boolean): Markup {
  const fill = html`<section class="card">
    <h2>See it with a whole class</h2>
    <p>
      Adds activities and 24 made-up pupils, who play six weeks of rounds by the real rules. Their
      grades arrive like anyone’s. It takes about half a minute.
    </p>
    ${actionButton(pageUrl(viewer, '/fill'), 'Fill the course with a made-up class')}
    ${script(viewer.lms, 'busy')}
  </section>`;
  return html`${canFill && !viewer.course.hasMadeUpClass && fill}
    <section class="card">
      <h2>Try what schools do</h2>
      <div class="row">
        <a class="button" href="${pageUrl(viewer, '/add/form')}">Fill in the LMS’s form first</a>
        ${actionButton(pageUrl(viewer, '/links'), 'Add a link with no settings')}
        ${actionButton(pageUrl(viewer, '/copy'), 'Copy this course')}
        ${actionButton(pageUrl(viewer, '/restore'), 'Restore it with its grades')}
        ${actionButton(pageUrl(viewer, '/reinstall'), 'Reinstall Fact Arcade here')}
      </div>
      <p>
        <small
          >Installed as deployment ${viewer.course.deploymentId}. A new one waits until you approve
          it on Fact Arcade’s admin pages, or with <code>fact-arcade lms approve</code>.</small
        >
      </p>
    </section>`;
}

export function activitiesPage(viewer: Viewer, canFill: boolean): Markup {
  const { course, member } = viewer;
  const isTeacher = teaches(member);
  const links = course.links.filter(
    (link) => (link.published && isGiven(link, member)) || isTeacher,
  );
  const add = html`<a class="button primary" href="${pageUrl(viewer, '/add')}">Add an activity</a>`;
  return coursePage(
    viewer,
    '',
    viewer.course.title,
    html`<div class="heading">
        <h1>Activities</h1>
        ${isTeacher && canAddActivities(course, member) && add}
      </div>
      ${links.length === 0 && html`<p>Nothing is assigned yet.</p>`}
      <ul class="list" aria-label="Activities">
        ${links.map((link) => linkRow(viewer, link))}
      </ul>
      ${tour(viewer)} ${isTeacher && teacherTools(viewer, canFill)}`,
  );
}

export function gradebookPage(viewer: Viewer): Markup {
  const { course, member } = viewer;
  const pupils = teaches(member) ? course.members.filter(isGraded) : [member];
  const rows = pupils.map(
    (pupil) =>
      html`<tr>
        <th scope="row">${fullName(pupil)}</th>
        ${course.columns.map((column) => html`<td>${gradeText(column, pupil)}</td>`)}
      </tr>`,
  );
  const note =
    course.columns.length === 0
      ? 'Each activity gets a column here once it is assigned.'
      : 'Fact Arcade sends each grade a moment after the work is finished. Choose a column for more.';
  return coursePage(
    viewer,
    '/grades',
    'Gradebook',
    html`<div class="heading">
        <h1>Gradebook</h1>
        <a class="button" href="${pageUrl(viewer, '/grades')}">Refresh</a>
      </div>
      <p>${note}</p>
      <div class="scrolls" role="region" aria-label="Grades" tabindex="0">
        <table>
          <thead>
            <tr>
              <th scope="col">Pupil</th>
              ${course.columns.map(({ id, label }) => html`<th scope="col"><a href="${pageUrl(viewer, `/columns/${id}`)}">${label}</a></th>`)}
            </tr>
          </thead>
          <tbody>
            ${rows}
          </tbody>
        </table>
      </div>`,
  );
}

export function peoplePage(viewer: Viewer): Markup {
  const rows = viewer.course.members.map((member) => {
    const label = html`${member.active ? 'Remove' : 'Enrol'}<span class="unseen">
        ${fullName(member)}</span
      >`;
    const action = `${pageUrl(viewer, `/people/${member.id}/enrolment`)}&to=${!member.active}`;
    const toggle = actionButton(action, label, 'quiet');
    return html`<li>
      <a href="${pageUrl({ ...viewer, member })}">${fullName(member)}</a>
      <small>${member.active ? member.role : 'left the course'}</small>
      ${teaches(viewer.member) && isGraded(member) && toggle}
    </li>`;
  });
  const groups = html`<a class="button" href="${pageUrl(viewer, '/groups')}">Groups and staff</a>`;
  return coursePage(
    viewer,
    '/people',
    'People',
    html`<div class="heading">
        <h1>People</h1>
        ${teaches(viewer.member) && groups}
      </div>
      <p>Choose a name to be that person. There are no passwords here.</p>
      <ul class="list">
        ${rows}
      </ul>`,
  );
}
