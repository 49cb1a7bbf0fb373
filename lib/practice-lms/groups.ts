import type { Course, Group, Link, Member } from './model';
import { isGraded } from './school';

const FIRST_SECTION = '1';

export function addGroup(course: Course, name: string, members: Member[] = []): Group {
  const groups = (course.groups ??= []);
  const group = { id: String(groups.length + 2), name };
  groups.push(group);
  for (const member of members) (member.groupIds ??= []).push(group.id);
  return group;
}

/** By id. In Canvas everyone enrolled has a section, which at first is named after the course. */
export function groupsOf(course: Course, member: Member): Group[] {
  const own = course.groups?.filter(({ id }) => member.groupIds?.includes(id)) ?? [];
  const needsSection = course.mode === 'canvas' && member.role !== 'admin' && own.length === 0;
  return needsSection ? [{ id: FIRST_SECTION, name: course.title }] : own;
}

/** Whether a link is for this person. Staff have every link. */
export function isGiven(link: Link, member: Member): boolean {
  if (!link.assignedTo || !isGraded(member)) return true;
  return link.assignedTo.some((id) => member.groupIds?.includes(id));
}

/** Moodle opens the picker only to those who may edit. */
export const canAddActivities = (course: Course, member: Member): boolean =>
  course.mode === 'canvas' || (member.role !== 'assistant' && !member.switchedRole);

export function groupVariables(course: Course, member: Member): Record<string, string> {
  const groups = groupsOf(course, member);
  const ids = groups.map(({ id }) => id).join(',');
  if (course.mode === 'moodle') return { '$Moodle.Person.userGroupIds': ids };
  return {
    '$Canvas.course.sectionIds': ids,
    '$com.instructure.User.sectionNames': JSON.stringify(groups.map(({ name }) => name)),
    // Canvas asks whether all of a person's enrolments are limited, which is so if they have none.
    '$Canvas.course.sectionRestricted': String(member.limited === true || groups.length === 0),
  };
}
