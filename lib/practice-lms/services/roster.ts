import type { Context } from 'hono';
import { groupVariables, isGiven } from '../groups';
import type { Course, Link, Lms, Member, Mode, Tool } from '../model';
import { nameClaims } from '../protocol/claims';
import { CANVAS_COURSE_ROLES, claim, ROSTER_SCOPE } from '../protocol/vocabulary';
import { byId, isGraded, toolOf } from '../school';
import { permittedCourse, refuse } from './access';
import { rosterUrl } from './addresses';
import { pageOf } from './paging';

const PAGING = { canvas: { usual: 50, most: 50 }, moodle: { usual: Infinity, most: Infinity } };

/** Moodle uses short names here, and lists as a learner an assistant who launches as a teacher. */
function rosterRoles(mode: Mode, { role }: Member): string[] {
  if (mode === 'canvas') return CANVAS_COURSE_ROLES[role];
  return [role === 'teacher' ? 'Instructor' : 'Learner'];
}

/** Canvas takes the course's own id for its menu's link, which is for everyone. */
function linkNamed(course: Course, linkId: string): Link | undefined {
  const link = byId(course.links, linkId);
  if (link || (course.mode === 'canvas' && linkId === course.id)) return link;
  refuse(course.mode, course.mode === 'canvas' ? 400 : 404, 'There is no such resource link.');
}

/** Moodle lists only those who could open the link now. */
function hasLink({ mode }: Course, link: Link, member: Member): boolean {
  return isGiven(link, member) && (mode === 'canvas' || link.published || !isGraded(member));
}

/** Only Canvas repeats the custom values here, and it fills in no variable of an assignment. */
function messageFor(tool: Tool, course: Course, member: Member, link?: Link): object {
  const variables = new Map(Object.entries(groupVariables(course, member)));
  const custom = Object.entries({ ...tool.custom, ...link?.custom }).map(
    ([name, value]): [string, unknown] => [name, variables.get(value) ?? value],
  );
  return {
    [claim('message_type')]: 'LtiResourceLinkRequest',
    ...(course.mode === 'canvas' && { [claim('custom')]: Object.fromEntries(custom) }),
  };
}

export function listRoster(lms: Lms, context: Context): Response {
  const course = permittedCourse(lms, context, ROSTER_SCOPE);
  const tool = toolOf(lms, course);
  const linkId = context.req.query('rlid');
  const link = linkId ? linkNamed(course, linkId) : undefined;
  const enrolled = course.members
    .filter((member) => member.active && member.role !== 'admin')
    .filter((member) => !link || hasLink(course, link, member));
  const members = pageOf(context, enrolled, PAGING[course.mode]).map((member) => ({
    status: 'Active',
    user_id: member.id,
    roles: rosterRoles(course.mode, member),
    ...nameClaims(tool, member),
    ...(linkId && { message: [messageFor(tool, course, member, link)] }),
  }));
  return context.json(
    { id: rosterUrl(lms, course), context: { id: course.id, title: course.title }, members },
    200,
    { 'Content-Type': 'application/vnd.ims.lti-nrps.v2.membershipcontainer+json' },
  );
}
