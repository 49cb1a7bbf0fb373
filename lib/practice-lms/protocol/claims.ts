import type { JWTPayload } from 'jose';
import { assignmentVariables } from '../dates';
import { groupVariables } from '../groups';
import { schoolGuidOf } from '../installs';
import { clock } from '../lms';
import type { Link, Lms, Member, Tool, Visit } from '../model';
import { columnOf, fullName, isGraded, toolOf } from '../school';
import { columnsUrl, columnUrl, rosterUrl } from '../services/addresses';
import { BLANK_FORM, encodeForm } from './picker-form';
import {
  claim,
  deepLinkingClaim,
  GRADE_SCOPES,
  GRADE_SERVICE_CLAIM,
  launchRoles,
  ROSTER_SERVICE_CLAIM,
} from './vocabulary';

const LIFE_SECONDS = { moodle: 60, canvas: 3600 };

export function nameClaims(tool: Tool, member: Member): Record<string, string> {
  if (!tool.sharesNames) return {};
  return { name: fullName(member), given_name: member.givenName, family_name: member.familyName };
}

export function targetOf(tool: Tool, { destination }: Visit): string {
  return typeof destination === 'string' ? tool.launchUrl : destination.url;
}

const isStaff = (member: Member): boolean =>
  !isGraded(member) && member.role !== 'observer' && !member.isVisiting;

/** A variable that the LMS doesn't know arrives as its own name. */
function customClaim(tool: Tool, visit: Visit): Record<string, unknown> {
  const { course, member, destination } = visit;
  const link = typeof destination === 'string' ? undefined : destination;
  const canvasVariables = {
    '$Message.locale': course.locale,
    '$Canvas.membership.permissions<read_as_admin>': isStaff(member) ? 'read_as_admin' : '',
    ...assignmentVariables(visit),
  };
  const variables = new Map(
    Object.entries({
      '$Context.id.history': course.history.join(','),
      '$Person.address.timezone': course.timeZone,
      ...groupVariables(course, member),
      ...(course.mode === 'canvas' && canvasVariables),
    }),
  );
  const placed = destination === 'course-menu' ? tool.menuCustom : link?.custom;
  const custom = Object.entries({ ...tool.custom, ...placed });
  return Object.fromEntries(custom.map(([name, value]) => [name, variables.get(value) ?? value]));
}

function messageClaims(lms: Lms, visit: Visit): JWTPayload {
  const { course, member, destination, form = BLANK_FORM } = visit;
  if (destination === 'picker') {
    return {
      [claim('message_type')]: 'LtiDeepLinkingRequest',
      ...(course.mode === 'canvas' && {
        'https://www.instructure.com/placement': form.placement,
      }),
      [deepLinkingClaim('deep_linking_settings')]: {
        deep_link_return_url: `${lms.url}/courses/${course.id}/deep-link?as=${member.id}&form=${encodeForm(form)}`,
        accept_types: ['ltiResourceLink'],
        accept_presentation_document_targets: ['iframe', 'window'],
        accept_multiple: course.mode === 'moodle',
        auto_create: false,
        ...(course.mode === 'moodle' && { title: form.title || toolOf(lms, course).name }),
      },
    };
  }
  // The course menu has no link of its own, so the course stands in for one.
  const link: Pick<Link, 'id' | 'title' | 'pickedTitle'> =
    destination === 'course-menu' ? course : destination;
  return {
    [claim('message_type')]: 'LtiResourceLinkRequest',
    [claim('resource_link')]: {
      id: link.id,
      title: link.pickedTitle ?? link.title,
      description: '',
    },
  };
}

export function launchClaims(lms: Lms, visit: Visit, nonce: string): JWTPayload {
  const { course, member, destination } = visit;
  const tool = toolOf(lms, course);
  const column = typeof destination === 'string' ? undefined : columnOf(course, destination);
  const now = Math.floor(clock(lms) / 1000);
  return {
    iss: lms.issuer,
    aud: tool.clientId,
    ...(course.mode === 'canvas' && { azp: tool.clientId }),
    sub: member.id,
    nonce,
    iat: now,
    exp: now + LIFE_SECONDS[course.mode],
    ...nameClaims(tool, member),
    ...messageClaims(lms, visit),
    [claim('version')]: '1.3.0',
    [claim('deployment_id')]: course.deploymentId,
    [claim('target_link_uri')]: targetOf(tool, visit),
    [claim('roles')]: launchRoles(course.mode, member.switchedRole ? 'pupil' : member.role),
    [claim('context')]: { id: course.id, title: course.title, type: ['CourseSection'] },
    [claim('launch_presentation')]: { locale: course.locale, document_target: 'iframe' },
    [claim('tool_platform')]: {
      product_family_code: course.mode,
      guid: schoolGuidOf(course),
      name: 'Practice LMS',
    },
    [claim('custom')]: customClaim(tool, visit),
    [GRADE_SERVICE_CLAIM]: {
      scope: Object.values(GRADE_SCOPES).filter((scope) => tool.scopes?.includes(scope) ?? true),
      lineitems: columnsUrl(lms, course),
      lineitem: column && columnUrl(lms, course, column),
    },
    [ROSTER_SERVICE_CLAIM]: {
      context_memberships_url: rosterUrl(lms, course),
      service_versions: ['2.0'],
    },
  };
}
