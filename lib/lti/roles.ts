import type { Role } from '@/lib/store/people/actor';

const VOCABULARY = 'http://purl.imsglobal.org/vocab/lis/v2/';
const TEST_USER = 'http://purl.imsglobal.org/vocab/lti/system/person#TestUser';
const SITE_ADMINS = [
  `${VOCABULARY}institution/person#Administrator`,
  `${VOCABULARY}system/person#Administrator`,
  `${VOCABULARY}system/person#SysAdmin`,
];
const TEACHING = ['Instructor', 'TeachingAssistant', 'ContentDeveloper', 'Administrator'];

/** Reads `…/membership#Learner`, the sub-role `…/membership/Learner#Guest` and plain `Learner`. */
function inCourse(role: string): string[] {
  const name = role.replace(`${VOCABULARY}membership`, '').match(/^[#/]?(\w+)(#\w+)?$/)?.[1];
  return name ? [name] : [];
}

export const withoutSiteAdmin = (roles: string[]): string[] =>
  roles.filter((role) => !SITE_ADMINS.includes(role));

/** The role in the course decides, and of two such roles the pupil's. */
export function courseRole(roles: string[]): Role {
  const held = roles.flatMap(inCourse);
  if (roles.includes(TEST_USER)) return 'guest';
  if (held.includes('Learner')) return 'pupil';
  if (held.some((role) => TEACHING.includes(role))) return 'teacher';
  const isAdmin = roles.some((role) => SITE_ADMINS.includes(role));
  return isAdmin && !held.includes('Mentor') ? 'teacher' : 'guest';
}
