import { signAddressToken } from '@/lib/auth/launch-token';
import { randomToken, sha256 } from '@/lib/base/crypto';
import type { Locale } from '@/lib/base/locale';
import { signDeepLink } from '@/lib/lti/deep-link';
import type { Destination, Placement } from '@/lib/lti/launch/admit';
import type { ActivityPlan } from '@/lib/progress/activity-plan';
import { createActivity } from '@/lib/store/activities/activities';
import { fillLink } from '@/lib/store/lti/links';
import type { Actor } from '@/lib/store/people/actor';

interface Frame {
  locale: Locale;
  keepsCookies: boolean;
}

/** What the picker's token carries as `assignTo`. */
type AssignTo = Placement & Frame;

export type Placed = { form: { url: string; jwt: string } } | { location: string };

export async function pupilAddress(
  actor: Actor,
  destination: Destination,
  locale: Locale,
): Promise<string> {
  if (destination.to === 'activity') {
    const token = await signAddressToken({ ...actor, activityId: destination.id });
    return `/play/${destination.game}?lang=${locale}#${token}`;
  }
  if (destination.to === 'unassigned') return `/play/waiting?lang=${locale}`;
  return `/play/progress?lang=${locale}#${await signAddressToken(actor)}`;
}

async function reportAddress(actor: Actor, frame: Frame, activityId?: string): Promise<string> {
  const path = `/teach/${actor.courseId}${activityId ? `/activities/${activityId}` : ''}`;
  if (frame.keepsCookies) return path;
  // A frame that keeps no cookie can only offer a new tab.
  const token = await signAddressToken({ ...actor, assignTo: undefined });
  return `/lti/enter?${new URLSearchParams({ path, lang: frame.locale })}#${token}`;
}

export async function teacherAddress(
  actor: Actor,
  destination: Destination,
  frame: Frame,
): Promise<string> {
  if (destination.to === 'course') return reportAddress(actor, frame);
  if (destination.to === 'activity') return reportAddress(actor, frame, destination.id);
  const target: AssignTo = { ...destination.placement, ...frame };
  const assignTo = JSON.stringify(target);
  return `/assign?lang=${frame.locale}#${await signAddressToken({ ...actor, assignTo })}`;
}

/** Puts a new activity where the picker was opened. The form's `jwt` is posted as field `JWT`. */
export async function placeActivity(
  actor: Actor,
  assignTo: string,
  plan: ActivityPlan,
  attempt = randomToken(),
): Promise<Placed> {
  const target = JSON.parse(assignTo) as AssignTo;
  if ('deepLink' in target) {
    // A picker repeats an attempt only if it got no reply, so no link names the activity that it made.
    const id = sha256(`${actor.enrolmentId} ${attempt}`).slice(0, 32);
    const activity = await createActivity(actor, plan, { id });
    const jwt = await signDeepLink(actor, target.deepLink, activity);
    return { form: { url: target.deepLink.returnUrl, jwt } };
  }
  const activity = await createActivity(actor, plan);
  await fillLink(actor, target.link, activity.id);
  return { location: await reportAddress(actor, target, activity.id) };
}
