import { datesFor } from './dates';
import { clock } from './lms';
import type { Column, Course, Link, Lms, Member } from './model';
import { byId, columnOf, copyCourse, gradeOf, shownScore } from './school';

/** Canvas's Complete/Incomplete passes anything over 0. Moodle's "Receive a grade" takes any grade. */
export function isComplete(course: Course, column: Column, member: Member): boolean {
  const score = shownScore(column, member);
  return score !== null && (course.mode === 'moodle' || score > 0);
}

/** Only a submission can be late, and Canvas counts whole seconds. */
export function isLate(course: Course, column: Column, member: Member): boolean {
  const link = byId(course.links, column.linkId ?? '');
  const dueAt = link && datesFor(link, member.id).dueAt;
  const submittedAt = column.grades[member.id]?.submittedAt;
  return !!dueAt && !!submittedAt && Date.parse(submittedAt) - Date.parse(dueAt) >= 1000;
}

/** A teacher types a mark. Canvas dates a result when it makes it, and a typed mark leaves that date. */
export function enterMark(lms: Lms, column: Column, member: Member, mark: number | null): void {
  const grade = gradeOf(column, member);
  grade.override = mark;
  grade.changedAt ||= clock(lms);
}

export function removeColumn(course: Course, column: Column): void {
  course.columns = course.columns.filter((other) => other !== column);
}

/** What Canvas launches to show a submission: its address, with the course in place of a link. */
export function submissionLink(course: Course, column: Column, member: Member): Link | undefined {
  const link = byId(course.links, column.linkId ?? '');
  const url = column.grades[member.id]?.submissionUrl;
  const { id, title } = course;
  return link && url ? { ...link, id, title, pickedTitle: undefined, custom: {}, url } : undefined;
}

/** A backup restored with user data: a copy whose columns already hold the grades. */
export function restoreCourse(lms: Lms, course: Course): Course {
  const restored = Object.assign(copyCourse(lms, course), { title: `${course.title} (restored)` });
  for (const [index, link] of restored.links.entries()) {
    const [column, original] = [columnOf(restored, link), course.links[index]];
    const grades = original && columnOf(course, original)?.grades;
    if (column && grades) column.grades = structuredClone(grades);
  }
  return restored;
}
