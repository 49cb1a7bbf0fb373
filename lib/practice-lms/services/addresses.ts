import type { Column, Course, Lms } from '../model';

/** Moodle's addresses end in a query, so a tool must put `/scores` before it. */
function queryOf(course: Course): string {
  return course.mode === 'moodle' ? '?type_id=1' : '';
}

function courseUrl(lms: Lms, course: Course): string {
  return `${lms.serviceUrl}/services/${course.id}`;
}

export function columnsUrl(lms: Lms, course: Course): string {
  return `${courseUrl(lms, course)}/lineitems${queryOf(course)}`;
}

export function columnUrl(lms: Lms, course: Course, column: Column): string {
  return `${courseUrl(lms, course)}/lineitems/${column.id}${queryOf(course)}`;
}

export function rosterUrl(lms: Lms, course: Course): string {
  return `${courseUrl(lms, course)}/memberships`;
}
