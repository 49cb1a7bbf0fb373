import { HTTPException } from 'hono/http-exception';
import { FIRST_DEPLOYMENT } from './lms';
import type { Column, Course, Grade, Link, Lms, Member, Tool } from './model';

/** Small integers, as in Moodle, so two practice LMSs hand out the same ids. */
function nextId(lms: Lms): string {
  return String(++lms.school.lastId);
}

export function found<Item>(item: Item | undefined, what: string): Item {
  if (item === undefined) throw new HTTPException(404, { message: `There is no such ${what}.` });
  return item;
}

export function byId<Item extends { id: string }>(items: Item[], id?: string): Item | undefined {
  return items.find((item) => item.id === id);
}

export function toolWithId(lms: Lms, clientId: unknown): Tool | undefined {
  return lms.school.tools.find((tool) => tool.clientId === clientId);
}

export function toolOf(lms: Lms, course: Course): Tool {
  return found(toolWithId(lms, course.clientId), 'tool');
}

/** Installs, or updates, Fact Arcade as an admin would by hand. */
export function installTool(lms: Lms, toolUrl: string, clientId: string): Tool {
  const launchUrl = `${toolUrl}/lti/launch`;
  const tool: Tool = {
    clientId,
    name: 'Fact Arcade',
    loginUrl: `${toolUrl}/lti/login`,
    launchUrl,
    redirectUris: [launchUrl],
    keysUrl: `${toolUrl}/lti/keys`,
    custom: {
      context_history: '$Context.id.history',
      group_ids: '$Moodle.Person.userGroupIds',
      section_ids: '$Canvas.course.sectionIds',
      section_names: '$com.instructure.User.sectionNames',
      section_restricted: '$Canvas.course.sectionRestricted',
    },
    menuCustom: { menu: 'course' },
    sharesNames: true,
    enabled: true,
  };
  lms.school.tools = [...lms.school.tools.filter((other) => other.clientId !== clientId), tool];
  return tool;
}

/** A new course uses the tool that was installed last. */
export function addCourse(lms: Lms, details: Partial<Course> = {}): Course {
  const course: Course = {
    id: nextId(lms),
    title: 'Year 4 Maths',
    mode: lms.mode,
    clientId: found(lms.school.tools.at(-1), 'tool').clientId,
    deploymentId: FIRST_DEPLOYMENT,
    locale: 'en',
    timeZone: 'UTC',
    storage: 'frame',
    concluded: false,
    hasMadeUpClass: false,
    history: [],
    members: [],
    links: [],
    columns: [],
    ...details,
  };
  lms.school.courses.push(course);
  return course;
}

export function enrol(lms: Lms, course: Course, details: Partial<Member> = {}): Member {
  const id = details.id ?? nextId(lms);
  const member: Member = {
    id,
    givenName: 'Pupil',
    familyName: id,
    role: 'pupil',
    active: true,
    ...details,
  };
  course.members.push(member);
  return member;
}

export function fullName(member: Member): string {
  return `${member.givenName} ${member.familyName}`.trim();
}

export function isGraded(member: Member): boolean {
  return member.role === 'pupil' || member.role === 'test-student';
}

/** With no details, this is a link that no teacher has chosen settings for. */
export function addLink(lms: Lms, course: Course, details: Partial<Link> = {}): Link {
  const { name, launchUrl } = toolOf(lms, course);
  const blank = { title: name, url: launchUrl, custom: {}, published: true, dueAt: null };
  const link = { ...blank, ...details, id: nextId(lms) };
  course.links.push(link);
  return link;
}

export function addColumn(
  lms: Lms,
  course: Course,
  details: Partial<Column> & Pick<Column, 'label' | 'scoreMaximum'>,
): Column {
  const blank = { linkId: null, resourceId: '', tag: '', allowedAttempts: null };
  const column = { ...blank, ...details, id: nextId(lms), grades: {} };
  course.columns.push(column);
  return column;
}

export function columnOf(course: Course, link: Link): Column | undefined {
  return course.columns.find((column) => column.linkId === link.id);
}

export function gradeOf(column: Column, member: Member): Grade {
  return (column.grades[member.id] ??= {
    score: null,
    comment: null,
    changedAt: 0,
    submittedAt: null,
    attempts: 0,
    override: null,
    locked: false,
  });
}

export function shownScore(column: Column, member: Member): number | null {
  const grade = column.grades[member.id];
  return grade?.override ?? grade?.score ?? null;
}

/** New ids and an empty column, but the same address, custom values, resource id and tag. */
function copyLink(lms: Lms, link: Link, from: Course, to: Course, title: string): Link {
  const copy = addLink(lms, to, { ...structuredClone(link), title });
  const column = columnOf(from, link);
  if (column) addColumn(lms, to, { ...column, linkId: copy.id, label: title });
  return copy;
}

export function renameLink(course: Course, link: Link, title: string): void {
  link.title = title;
  const column = columnOf(course, link);
  if (column) column.label = title;
}

export function duplicateLink(lms: Lms, course: Course, link: Link): Link {
  return copyLink(lms, link, course, course, `${link.title} (copy)`);
}

export function copyCourse(lms: Lms, course: Course): Course {
  const copy = addCourse(lms, {
    ...course,
    id: nextId(lms),
    title: `${course.title} (copy)`,
    history: [course.id, ...course.history],
    members: structuredClone(course.members),
    links: [],
    columns: [],
  });
  for (const link of course.links) copyLink(lms, link, course, copy, link.title);
  return copy;
}

export function removeLink(course: Course, link: Link): void {
  course.links = course.links.filter((other) => other !== link);
  course.columns = course.columns.filter((column) => column.linkId !== link.id);
}
