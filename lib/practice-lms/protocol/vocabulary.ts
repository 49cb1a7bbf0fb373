import type { Mode, Role } from '../model';

const SPEC = 'https://purl.imsglobal.org/spec';

export const claim = (name: string): string => `${SPEC}/lti/claim/${name}`;
export const deepLinkingClaim = (name: string): string => `${SPEC}/lti-dl/claim/${name}`;
export const GRADE_SERVICE_CLAIM = `${SPEC}/lti-ags/claim/endpoint`;
export const ROSTER_SERVICE_CLAIM = `${SPEC}/lti-nrps/claim/namesroleservice`;
export const TOOL_CONFIGURATION = `${SPEC}/lti-tool-configuration` as const;
export const PLATFORM_CONFIGURATION = `${SPEC}/lti-platform-configuration`;

export const GRADE_SCOPES = {
  columns: `${SPEC}/lti-ags/scope/lineitem`,
  readColumns: `${SPEC}/lti-ags/scope/lineitem.readonly`,
  results: `${SPEC}/lti-ags/scope/result.readonly`,
  score: `${SPEC}/lti-ags/scope/score`,
};
export const ROSTER_SCOPE = `${SPEC}/lti-nrps/scope/contextmembership.readonly`;
export const ALL_SCOPES = [...Object.values(GRADE_SCOPES), ROSTER_SCOPE];

const lis = (role: string): string => `http://purl.imsglobal.org/vocab/lis/v2/${role}`;
const INSTRUCTOR = lis('membership#Instructor');
const LEARNER = lis('membership#Learner');
const ADMINISTRATOR = lis('institution/person#Administrator');

export const CANVAS_COURSE_ROLES: Record<Role, string[]> = {
  teacher: [INSTRUCTOR],
  pupil: [LEARNER],
  assistant: [INSTRUCTOR, lis('membership/Instructor#TeachingAssistant')],
  designer: [lis('membership#ContentDeveloper')],
  observer: [lis('membership#Mentor')],
  'test-student': [LEARNER, 'http://purl.imsglobal.org/vocab/lti/system/person#TestUser'],
  admin: [],
};

const CANVAS_SCHOOL_ROLES: Partial<Record<Role, string>> = {
  teacher: lis('institution/person#Instructor'),
  assistant: lis('institution/person#Instructor'),
  pupil: lis('institution/person#Student'),
  admin: ADMINISTRATOR,
};

const MOODLE_ROLES: Partial<Record<Role, string[]>> = {
  teacher: [INSTRUCTOR],
  assistant: [INSTRUCTOR],
  admin: [INSTRUCTOR, ADMINISTRATOR],
};

export function launchRoles(mode: Mode, role: Role): string[] {
  if (mode === 'moodle') return MOODLE_ROLES[role] ?? [LEARNER];
  return CANVAS_COURSE_ROLES[role].concat(CANVAS_SCHOOL_ROLES[role] ?? []);
}
