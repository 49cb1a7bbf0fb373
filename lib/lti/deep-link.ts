import { notFound } from '@/lib/base/refusal';
import { settings } from '@/lib/base/settings';
import type { Activity } from '@/lib/store/activities/activities';
import { findContext } from '@/lib/store/lti/contexts';
import { placeLink } from '@/lib/store/lti/placing';
import type { Actor } from '@/lib/store/people/actor';
import { itemGrading } from './grades/item-grading';
import { CUSTOM_FIELDS, toolUrls } from './install/tool-configuration';
import type { DeepLinkRequest } from './launch/claims';
import { servicesOf } from './platform';

/** The signed reply that has the LMS make a link to the activity. */
export async function signDeepLink(
  actor: Actor,
  request: DeepLinkRequest,
  activity: Activity,
): Promise<string> {
  const context = await findContext(actor.courseId);
  if (!context) throw notFound('course');
  const { data, deploymentId } = request;
  const { id, dates, title } = activity;
  const { linkKey, tag } = await placeLink(actor, activity);
  const item = {
    type: 'ltiResourceLink',
    title,
    url: toolUrls(settings().publicUrl).launch,
    // Repeated here for tools added by hand, which have no custom fields of their own.
    custom: { ...CUSTOM_FIELDS, activity: id, activity_key: linkKey },
    ...itemGrading(activity, request, tag),
    // Where Canvas makes an assignment of the link, these become its dates.
    ...(dates.dueAt && { submission: { endDateTime: dates.dueAt } }),
    ...(dates.lockAt && { available: { endDateTime: dates.lockAt } }),
  };
  const { deepLinking } = await servicesOf(context.lms);
  return deepLinking.createDeepLinkingMessage(
    {
      iss: context.lms.issuer,
      deploymentId,
      platformContext: { deepLinkingSettings: { accept_types: [item.type], data } },
    },
    [item],
  );
}
