import { Hono, type Context } from 'hono';
import { csrf } from 'hono/csrf';
import { html } from 'hono/html';
import { z } from 'zod';
import { addGroup } from '../groups';
import type { Link, Lms, Member } from '../model';
import { byId, enrol, found, fullName } from '../school';
import { chosenState, teacherActions } from './acting';
import { actionButton, coursePage, pageUrl, teaches, type Markup, type Viewer } from './layout';
import { COURSE, linkOf, teacherOf } from './routes';

const NAME_RULE = 'A name needs 1 to 80 characters.';
const groupForm = z.object({ name: z.string().trim().min(1, NAME_RULE).max(80, NAME_RULE) });

const COLLEAGUES = {
  teacher: { givenName: 'Theo', familyName: 'Teacher' },
  assistant: { givenName: 'Andy', familyName: 'Assistant' },
};
const colleagueRole = z.enum(['teacher', 'assistant']);

const WORDS = {
  canvas: { title: 'Sections', group: 'section', assistant: 'an assistant', give: 'Assign to' },
  moodle: {
    title: 'Groups',
    group: 'group',
    assistant: 'a non-editing teacher',
    give: 'Restrict access',
  },
};

function checkbox(name: string, value: string, label: string, isChecked?: boolean): Markup {
  return html`<label
    ><input type="checkbox" name="${name}" value="${value}" ${isChecked && 'checked'} />
    ${label}</label
  >`;
}

interface Row {
  title: string;
  href: string;
  /** Where its form is posted. */
  path: string;
  chosen?: string[];
}

/** A row with a box for each of the course's groups. */
function choiceRow(
  viewer: Viewer,
  { title, href, path, chosen = [] }: Row,
  more?: Markup | false,
): Markup {
  const boxes = viewer.course.groups?.map(({ id, name }) =>
    checkbox('group', id, name, chosen.includes(id)),
  );
  return html`<li>
    <a href="${href}">${title}</a>
    <form
      class="row"
      method="post"
      action="${pageUrl(viewer, `/groups${path}`)}"
      aria-label="${title}"
      autocomplete="off"
    >
      ${boxes} ${more} <button>Save</button>
    </form>
  </li>`;
}

function memberRow(viewer: Viewer, member: Member): Markup {
  const row = {
    title: fullName(member),
    href: pageUrl({ ...viewer, member }),
    path: `/people/${member.id}`,
    chosen: member.groupIds,
  };
  const canBeLimited = viewer.course.mode === 'canvas' && teaches(member);
  const limit = checkbox('limited', 'yes', 'Limited to own sections', member.limited);
  return choiceRow(viewer, row, canBeLimited && limit);
}

const linkRow = (viewer: Viewer, { id, title, assignedTo }: Link): Markup =>
  choiceRow(viewer, {
    title,
    href: pageUrl(viewer, `/links/${id}`),
    path: `/links/${id}`,
    chosen: assignedTo,
  });

function staffButtons(viewer: Viewer): (Markup | false)[] {
  const { course, member } = viewer;
  const count = (role: string): number => course.members.filter((one) => one.role === role).length;
  const act = (path: string, query: string, label: string): Markup =>
    actionButton(`${pageUrl(viewer, `/groups/${path}`)}&${query}`, label);
  const switchLabel = member.switchedRole ? 'Return to my normal role' : 'Switch role to student';
  return [
    count('teacher') < 2 && act('staff', 'role=teacher', 'Add a second teacher'),
    count('assistant') < 1 && act('staff', 'role=assistant', `Add ${WORDS[course.mode].assistant}`),
    course.mode === 'moodle' &&
      member.role === 'teacher' &&
      act('switch', `to=${!member.switchedRole}`, switchLabel),
  ];
}

function groupsPage(viewer: Viewer): Markup {
  const { mode, groups = [], members, links } = viewer.course;
  const words = WORDS[mode];
  const choices = html`<section class="card">
      <h2>${words.give}</h2>
      <p>An activity with no ${words.group} ticked is for everyone.</p>
      <ul class="list">
        ${links.map((link) => linkRow(viewer, link))}
      </ul>
    </section>
    <section class="card">
      <h2>Who is in which ${words.group}</h2>
      <ul class="list">
        ${members.map((member) => memberRow(viewer, member))}
      </ul>
    </section>`;
  return coursePage(
    viewer,
    '/people',
    words.title,
    html`<h1>${words.title} and staff</h1>
      <div class="card row">${staffButtons(viewer)}</div>
      <form class="card row" method="post" action="${pageUrl(viewer, '/groups')}">
        <label>New ${words.group} <input name="name" required maxlength="80" /></label>
        <button>Add the ${words.group}</button>
      </form>
      ${groups.length > 0 && choices}`,
  );
}

async function readTicked(context: Context): Promise<{ groupIds: string[]; limited: boolean }> {
  const form = new URLSearchParams(await context.req.text());
  return { groupIds: form.getAll('group'), limited: form.has('limited') };
}

export function groupRoutes(lms: Lms): Hono {
  const asTeacher = teacherActions(lms, '/groups');
  return new Hono()
    .basePath(`${COURSE}/groups`)
    .use(csrf())
    .get('/', (context) => context.html(groupsPage(teacherOf(lms, context))))
    .post(
      '/',
      asTeacher(async ({ course }, { req }) =>
        addGroup(course, groupForm.parse(await req.parseBody()).name),
      ),
    )
    .post(
      '/staff',
      asTeacher(({ course }, { req }) => {
        const role = colleagueRole.parse(req.query('role'));
        const { givenName } = COLLEAGUES[role];
        const isThere = course.members.some((member) => member.givenName === givenName);
        if (!isThere) enrol(lms, course, { ...COLLEAGUES[role], role });
      }),
    )
    .post(
      '/switch',
      asTeacher(({ member }, context) => {
        member.switchedRole = chosenState(context);
      }),
    )
    .post(
      '/people/:memberId',
      asTeacher(async ({ course }, context) => {
        const member = found(byId(course.members, context.req.param('memberId')), 'person');
        Object.assign(member, await readTicked(context));
      }),
    )
    .post(
      '/links/:linkId',
      asTeacher(async (viewer, context) => {
        const { groupIds } = await readTicked(context);
        linkOf(viewer, context).assignedTo = groupIds.length > 0 ? groupIds : undefined;
      }),
    );
}
