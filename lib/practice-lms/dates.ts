import { clock } from './lms';
import type { Course, Link, LinkDates, Lms, Member, Visit } from './model';
import { columnOf, isGraded } from './school';

/** Only an assignment in Canvas has dates: not a plain link in a module, and nothing in Moodle. */
export function hasDates(course: Course, link: Link): boolean {
  return course.mode === 'canvas' && columnOf(course, link) !== undefined;
}

export function datesFor(link: Link, memberId: string): LinkDates {
  return link.overrides?.[memberId] ?? { dueAt: link.dueAt, lockAt: link.lockAt ?? null };
}

/** Having no date is later than any date. */
function latest(moments: (string | null)[]): string | null {
  return moments.includes(null) ? null : (moments.sort().at(-1) ?? null);
}

/** A pupil is sent their own dates, and a teacher the latest. A due date comes before having none. */
function datesSeenBy(member: Member, link: Link): LinkDates {
  const own = datesFor(link, member.id);
  if (isGraded(member)) return own;
  const all = [own, ...Object.values(link.overrides ?? {})];
  return {
    dueAt: latest(all.flatMap(({ dueAt }) => dueAt ?? [])),
    lockAt: latest(all.map(({ lockAt }) => lockAt)),
  };
}

const inSeconds = (moment: string | null): string | undefined => moment?.replace(/\.\d+Z$/, 'Z');

/** A date that is not set is left out here, and so arrives just as an unknown variable does. */
export function assignmentVariables({
  course,
  member,
  destination: link,
}: Visit): Record<string, string | undefined> {
  if (typeof link === 'string' || !hasDates(course, link)) return {};
  const { dueAt, lockAt } = datesSeenBy(member, link);
  const pupils = course.members.filter((other) => other.active && isGraded(other));
  const dueAts = new Set(pupils.map(({ id }) => inSeconds(datesFor(link, id).dueAt) ?? ''));
  return {
    '$Canvas.assignment.id': link.id,
    '$Canvas.assignment.title': link.title,
    '$Canvas.assignment.dueAt.iso8601': inSeconds(dueAt),
    '$Canvas.assignment.lockAt.iso8601': inSeconds(lockAt),
    '$Canvas.assignment.allDueAts.iso8601': [...dueAts].join(','),
    '$ResourceLink.submission.endDateTime': dueAt ?? undefined,
    '$ResourceLink.available.endDateTime': lockAt ?? undefined,
  };
}

/** Canvas launches no locked assignment for a pupil, though it closes no page that is open. */
export function isLockedOut(lms: Lms, { course, member, destination: link }: Visit): boolean {
  if (typeof link === 'string' || !hasDates(course, link) || !isGraded(member)) return false;
  const { lockAt } = datesFor(link, member.id);
  return lockAt !== null && Date.parse(lockAt) < clock(lms);
}
