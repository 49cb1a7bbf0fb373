import type { JWK } from 'jose';
import type { LRUCache } from 'lru-cache';
import type { PickerForm } from './protocol/picker-form';

export const MODES = ['canvas', 'moodle'] as const;
export type Mode = (typeof MODES)[number];

export type Role =
  | 'teacher'
  | 'pupil'
  | 'assistant'
  | 'designer'
  | 'observer'
  | 'test-student'
  /** Runs the site and has no role in the course. */
  | 'admin';

export interface Tool {
  clientId: string;
  name: string;
  loginUrl: string;
  launchUrl: string;
  redirectUris: string[];
  keysUrl: string;
  custom: Record<string, string>;
  /** Added to launches from the course menu. */
  menuCustom: Record<string, string>;
  sharesNames: boolean;
  /** The scopes that it may ask for. Left out, all of them. */
  scopes?: string[];
  enabled: boolean;
}

/** A person in one course. The same `id` in another course is the same person. */
export interface Member {
  id: string;
  givenName: string;
  familyName: string;
  role: Role;
  active: boolean;
  groupIds?: string[];
  /** Canvas only: whether they may deal only with their own sections. */
  limited?: boolean;
  /** Canvas only: an admin of another sub-account, who can open this course as it is public. */
  isVisiting?: boolean;
  /** Canvas only: the account that theirs was merged into. Launches keep `id`, and results name this. */
  mergedInto?: string;
  /** Moodle only: a teacher who has used "Switch role to student". */
  switchedRole?: boolean;
}

/** One of Moodle's groups, or of Canvas's sections. */
export interface Group {
  id: string;
  name: string;
}

/** As ISO strings in UTC. */
export interface LinkDates {
  dueAt: string | null;
  lockAt: string | null;
}

/** What the LMS knows of an activity. */
export interface Link {
  id: string;
  title: string;
  /** Canvas only: the title that the picker gave an assignment, which its launches repeat for good. */
  pickedTitle?: string;
  url: string;
  custom: Record<string, string>;
  published: boolean;
  /** The groups that it is for. Left out, it is for everyone. */
  assignedTo?: string[];
  dueAt: string | null;
  lockAt?: string | null;
  /** By member: the dates of a pupil who has their own. */
  overrides?: Record<string, LinkDates>;
}

export interface Grade {
  score: number | null;
  comment: string | null;
  /** A score stamped before this time is refused. */
  changedAt: number;
  /** Canvas only: what the tool last posted, as a share, which is what it is told of its own grade. */
  posted?: number;
  /** Canvas only: a teacher has set a status, such as "not late", since the tool's last post. */
  hasNewStatus?: boolean;
  /** Canvas only: set by a post that makes a submission, with the address that SpeedGrader launches. */
  submittedAt: string | null;
  submissionUrl?: string;
  attempts: number;
  /** A teacher's own mark, which hides the tool's. */
  override: number | null;
  /** In Canvas, by a closed grading period. */
  locked: boolean;
}

export interface Column {
  id: string;
  linkId: string | null;
  label: string;
  scoreMaximum: number;
  resourceId: string;
  tag: string;
  allowedAttempts: number | null;
  /** Canvas's Complete/Incomplete. */
  isPassFail?: boolean;
  grades: Record<string, Grade>;
}

export interface Course {
  id: string;
  title: string;
  mode: Mode;
  clientId: string;
  deploymentId: string;
  /** Left out, it is the first school. With null, its launches name no school. */
  schoolGuid?: string | null;
  locale: string;
  timeZone: string;
  /** Canvas only: who answers Platform Storage. `nobody` is how its mobile apps behave. */
  storage: 'frame' | 'parent' | 'nobody';
  concluded: boolean;
  hasMadeUpClass: boolean;
  /** The courses that this one was copied from, newest first. */
  history: string[];
  members: Member[];
  groups?: Group[];
  links: Link[];
  columns: Column[];
}

/** Everything that outlives a restart, as plain JSON. */
export interface School {
  lastId: number;
  /** Private keys, newest first. The first one signs. */
  keys: JWK[];
  tools: Tool[];
  courses: Course[];
}

export type Destination = Link | 'picker' | 'course-menu';

/** Someone opening the tool from a course. */
export interface Visit {
  course: Course;
  member: Member;
  destination: Destination;
  /** What the teacher had filled in when they opened the picker. */
  form?: PickerForm;
}

/** A form that a browser is to submit. */
export interface Form {
  action: string;
  fields: Record<string, string>;
}

export interface Lms {
  url: string;
  issuer: string;
  /** Where grades and rosters are served. Hosted Canvas gives each school a host of its own. */
  serviceUrl: string;
  /** Decides how tokens and registration behave, and the mode of new courses. */
  mode: Mode;
  /** Canvas only: whether registering also installs the tool, as it does in current versions. */
  deploysAtRegistration: boolean;
  /** Whom a request for a token must be addressed to, as in Brightspace, if not the token address. */
  tokenAudience?: string;
  school: School;
  /** How far this LMS's clock is ahead of the machine's. */
  clockSkewMs: number;
  pendingVisits: LRUCache<string, Visit>;
  accessTokens: LRUCache<string, { clientId: string; scopes: string[] }>;
  registrationTokens: LRUCache<string, true>;
}
