import { z } from 'zod';
import { databaseNow } from '@/lib/store/database/clock';
import { findContext } from '@/lib/store/lti/contexts';
import { type Member, saveRoster } from '@/lib/store/lti/roster';
import { callService, isInService } from './platform';
import { courseRole } from './roles';
import { displayName, ifUsable, lmsIdentifier, nameFields } from './text';

const DEADLINE_MS = 2 * 60_000;
const MOST_PAGES = 1000;
const MOST_MEMBERS = 50_000;

const pageSchema = z.object({
  members: z.array(
    z.object({
      user_id: z.union([lmsIdentifier, z.int().transform(String)]),
      roles: z.array(z.string()).catch([]),
      status: ifUsable(z.string()),
      ...nameFields,
    }),
  ),
  next: z.string().optional(),
});

/** Stores nothing unless every page arrives, since a missing page would look like pupils leaving. */
export async function refreshRoster(courseId: string, stopping: AbortSignal): Promise<void> {
  const context = await findContext(courseId);
  if (!context?.rosterUrl || !isInService(context.lms)) return;
  const readAt = await databaseNow();
  const deadline = performance.now() + DEADLINE_MS;
  const members: Member[] = [];
  const pagesRead = new Set<string>();
  let next: string | undefined = context.rosterUrl;
  while (next) {
    stopping.throwIfAborted();
    if (performance.now() > deadline) throw new Error('The roster took too long to read.');
    if (pagesRead.has(next) || pagesRead.size === MOST_PAGES || members.length > MOST_MEMBERS) {
      throw new Error('The roster has no end, or is too large.');
    }
    pagesRead.add(next);
    const launch = { platformContext: { namesRoles: { context_memberships_url: next } } };
    const reply: unknown = await callService(context.lms, [context.rosterUrl], ({ roster }) =>
      roster.getMembers(launch),
    );
    const page = pageSchema.parse(reply);
    for (const member of page.members) {
      if ((member.status ?? 'Active') !== 'Active') continue;
      const role = courseRole(member.roles);
      members.push({ sub: member.user_id, name: displayName(member), role });
    }
    next = page.next;
  }
  await saveRoster(context, members, readAt);
}
