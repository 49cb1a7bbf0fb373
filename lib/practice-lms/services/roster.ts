import type { Context } from 'hono';
import type { Lms, Member, Mode } from '../model';
import { nameClaims } from '../protocol/claims';
import { CANVAS_COURSE_ROLES, ROSTER_SCOPE } from '../protocol/vocabulary';
import { byId, toolOf } from '../school';
import { permittedCourse, refuse } from './access';
import { rosterUrl } from './addresses';
import { pageOf } from './paging';

const PAGING = { canvas: { usual: 50, most: 50 }, moodle: { usual: Infinity, most: Infinity } };

/** Moodle uses short names here, and lists as a learner an assistant who launches as a teacher. */
function rosterRoles(mode: Mode, { role }: Member): string[] {
  if (mode === 'canvas') return CANVAS_COURSE_ROLES[role];
  return [role === 'teacher' ? 'Instructor' : 'Learner'];
}

export function listRoster(lms: Lms, context: Context): Response {
  const course = permittedCourse(lms, context, ROSTER_SCOPE);
  const linkId = context.req.query('rlid');
  if (linkId && !byId(course.links, linkId)) {
    refuse(course.mode, 400, 'The resource link is not in this course.');
  }
  const enrolled = course.members.filter((member) => member.active && member.role !== 'admin');
  const members = pageOf(context, enrolled, PAGING[course.mode]).map((member) => ({
    status: 'Active',
    user_id: member.id,
    roles: rosterRoles(course.mode, member),
    ...nameClaims(toolOf(lms, course), member),
  }));
  return context.json(
    { id: rosterUrl(lms, course), context: { id: course.id, title: course.title }, members },
    200,
    { 'Content-Type': 'application/vnd.ims.lti-nrps.v2.membershipcontainer+json' },
  );
}
