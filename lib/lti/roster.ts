import got from 'got';
import { z } from 'zod';
import { databaseNow } from '@/lib/store/database/clock';
import { findContext } from '@/lib/store/lti/contexts';
import { hasSections } from '@/lib/store/lti/groups';
import { type Member, saveRoster } from '@/lib/store/lti/roster';
import { groupFields, groupingOf } from './groups';
import { callService, isInService } from './platform';
import { courseRole } from './roles';
import { displayName, ifUsable, lmsIdentifier, nameFields } from './text';

const DEADLINE_MS = 2 * 60_000;
const MOST_PAGES = 1000;
const MOST_MEMBERS = 50_000;
const CUSTOM = 'https://purl.imsglobal.org/spec/lti/claim/custom';
/** Canvas and Moodle, for a link that they don't know. */
const UNKNOWN_LINK = [400, 404];

const pageSchema = z.object({
  members: z.array(
    z.object({
      user_id: z.union([lmsIdentifier, z.int().transform(String)]),
      roles: z.array(z.string()).catch([]),
      status: ifUsable(z.string()),
      message: ifUsable(z.array(z.object({ [CUSTOM]: ifUsable(groupFields) }))),
      ...nameFields,
    }),
  ),
  next: z.string().optional(),
});

type Roster = NonNullable<Awaited<ReturnType<typeof findContext>>> & { rosterUrl: string };

/** Undefined for a course whose LMS cannot be asked. */
export async function findRoster(courseId: string): Promise<Roster | undefined> {
  const context = await findContext(courseId);
  if (!context?.rosterUrl || !isInService(context.lms)) return undefined;
  return { ...context, rosterUrl: context.rosterUrl };
}

/** Fails unless every page arrives, since a missing page would look like pupils leaving. */
async function readMembers(roster: Roster, url: string, stopping: AbortSignal): Promise<Member[]> {
  const deadline = performance.now() + DEADLINE_MS;
  const members: Member[] = [];
  const pagesRead = new Set<string>();
  let next: string | undefined = url;
  while (next) {
    stopping.throwIfAborted();
    if (performance.now() > deadline) throw new Error('The roster took too long to read.');
    if (pagesRead.has(next) || pagesRead.size === MOST_PAGES || members.length > MOST_MEMBERS) {
      throw new Error('The roster has no end, or is too large.');
    }
    pagesRead.add(next);
    const launch = { platformContext: { namesRoles: { context_memberships_url: next } } };
    const reply: unknown = await callService(roster.lms, [roster.rosterUrl], (services) =>
      services.roster.getMembers(launch),
    );
    const page = pageSchema.parse(reply);
    for (const member of page.members) {
      if ((member.status ?? 'Active') !== 'Active') continue;
      const role = courseRole(member.roles);
      const grouping = groupingOf(member.message?.[0]?.[CUSTOM]);
      members.push({ sub: member.user_id, name: displayName(member), role, grouping });
    }
    next = page.next;
  }
  return members;
}

/** Those who are given one link, or null if the LMS does not know it. */
export function readLinkMembers(
  roster: Roster,
  resourceLinkId: string,
  stopping: AbortSignal,
): Promise<Member[] | null> {
  const url = new URL(roster.rosterUrl);
  url.searchParams.set('rlid', resourceLinkId);
  return readMembers(roster, url.href, stopping).catch((error: unknown) => {
    if (error instanceof got.HTTPError && UNKNOWN_LINK.includes(error.response.statusCode))
      return null;
    throw error;
  });
}

export async function refreshRoster(courseId: string, stopping: AbortSignal): Promise<void> {
  const roster = await findRoster(courseId);
  if (!roster) return;
  const readAt = await databaseNow();
  // Canvas gives sections only for a link, and takes the course's id for one that everybody has.
  const withSections =
    (await hasSections(courseId)) && (await readLinkMembers(roster, roster.contextId, stopping));
  const members = withSections || (await readMembers(roster, roster.rosterUrl, stopping));
  await saveRoster(roster, members, readAt);
}
