import { z } from 'zod';
import { NO_DATES } from '@/lib/progress/dates';
import { webUrl } from '../addresses';
import { groupFields, groupingOf } from '../groups';
import { NAME } from '../install/tool-configuration';
import { withoutSiteAdmin } from '../roles';
import { displayName, ifUsable, lmsIdentifier, nameFields, optionalLabel } from '../text';
import { dateFields, lmsDatesIn } from './lms-dates';

const CORE = 'https://purl.imsglobal.org/spec/lti/claim/';
const GRADES = 'https://purl.imsglobal.org/spec/lti-ags/claim/endpoint';
const ROSTER = 'https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice';
const DEEP_LINKING = 'https://purl.imsglobal.org/spec/lti-dl/claim/deep_linking_settings';
const CANVAS_PLACEMENT = 'https://www.instructure.com/placement';
const MOST_EARLIER_CONTEXTS = 20;

export const CANVAS_PLACES = ['assignment', 'module'] as const;

const optionalUrl = ifUsable(webUrl);
const optionalText = ifUsable(z.string());
const optionalObject = <Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<z.infer<z.ZodObject<Shape>> | undefined> => ifUsable(z.object(shape));

const common = z.object({
  sub: lmsIdentifier,
  ...nameFields,
  locale: optionalText,
  [`${CORE}deployment_id` as const]: lmsIdentifier,
  [`${CORE}roles` as const]: z.array(z.string()),
  [`${CORE}context` as const]: z.object({ id: lmsIdentifier, title: optionalLabel }).nullish(),
  [`${CORE}tool_platform` as const]: optionalObject({
    guid: ifUsable(lmsIdentifier),
    product_family_code: optionalText,
    name: optionalLabel,
  }),
  [`${CORE}launch_presentation` as const]: optionalObject({
    locale: optionalText,
    return_url: optionalUrl,
  }),
  [`${CORE}custom` as const]: optionalObject({
    activity: ifUsable(z.guid()),
    activity_key: ifUsable(z.guid()),
    menu: optionalText,
    context_history: optionalText,
    assignment_title: optionalLabel,
    staff_rights: optionalText,
    ...dateFields,
    ...groupFields.shape,
  }),
  [`${CORE}target_link_uri` as const]: optionalText,
  [CANVAS_PLACEMENT]: optionalText,
  [GRADES]: optionalObject({ lineitem: optionalUrl, lineitems: optionalUrl }),
  [ROSTER]: optionalObject({ context_memberships_url: optionalUrl }),
});

const message = z.discriminatedUnion(`${CORE}message_type`, [
  common.extend({
    [`${CORE}message_type` as const]: z.literal('LtiResourceLinkRequest'),
    [`${CORE}resource_link` as const]: z.object({ id: lmsIdentifier, title: optionalLabel }),
  }),
  common.extend({
    [`${CORE}message_type` as const]: z.literal('LtiDeepLinkingRequest'),
    [DEEP_LINKING]: z.object({
      deep_link_return_url: webUrl,
      accept_types: z.array(z.string()).refine((types) => types.includes('ltiResourceLink'), {
        error: 'must include ltiResourceLink',
      }),
      data: optionalText,
      title: optionalLabel,
    }),
  }),
]);

export interface DeepLinkRequest {
  /** The launch's own, since a school may have two deployments at once. */
  deploymentId: string;
  returnUrl: string;
  data?: string;
  /** The name that the teacher has typed in the LMS's form. */
  title?: string;
  canvasPlace?: (typeof CANVAS_PLACES)[number];
  /** The teacher's wish for a link in a Canvas module. */
  isAssignment?: boolean;
}

const PLACES = new Map<string | undefined, DeepLinkRequest['canvasPlace']>([
  ['assignment_selection', 'assignment'],
  ['link_selection', 'module'],
]);

/** With neither a deep link nor a link, the launch came from the course's menu. */
function whatOpens(token: z.infer<typeof message>): {
  deepLink?: DeepLinkRequest;
  resourceLinkId?: string;
  linkTitle?: string;
} {
  if (DEEP_LINKING in token) {
    const { deep_link_return_url: returnUrl, data, title: named } = token[DEEP_LINKING];
    // Moodle sends the tool's own name where the teacher has typed none.
    const title = named === NAME ? undefined : named;
    const canvasPlace = PLACES.get(token[CANVAS_PLACEMENT]);
    return {
      deepLink: {
        deploymentId: token[`${CORE}deployment_id`],
        returnUrl,
        data,
        title,
        canvasPlace,
      },
    };
  }
  const { id: resourceLinkId, title } = token[`${CORE}resource_link`];
  const custom = token[`${CORE}custom`];
  // In Canvas a link keeps the picker's title, whatever its assignment is called.
  const linkTitle = (custom?.assignment_id !== undefined && custom.assignment_title) || title;
  // Canvas's menu repeats the course's id. Moodle's ids are small numbers, which match by chance.
  const repeatsCourse = resourceLinkId === token[`${CORE}context`]?.id && /\D/.test(resourceLinkId);
  const isMenu = !custom?.activity && (custom?.menu === 'course' || repeatsCourse);
  return isMenu ? {} : { resourceLinkId, linkTitle };
}

/** What we use of a launch. The email address is not among it. */
export const claimsSchema = message.transform((token) => {
  const context = token[`${CORE}context`];
  const custom = token[`${CORE}custom`];
  const roles = token[`${CORE}roles`];
  const presentation = token[`${CORE}launch_presentation`];
  const { deepLink, resourceLinkId, linkTitle } = whatOpens(token);
  const isAssignmentForm = deepLink?.canvasPlace === 'assignment';
  const history = custom?.context_history?.split(',', MOST_EARLIER_CONTEXTS) ?? [];
  return {
    sub: token.sub,
    name: displayName(token),
    locale: presentation?.locale ?? token.locale,
    // Canvas calls the admin of any sub-account an admin everywhere, even in another's public course.
    roles: custom?.staff_rights === '' ? withoutSiteAdmin(roles) : roles,
    grouping: groupingOf(custom),
    isCanvas: token[`${CORE}tool_platform`]?.product_family_code === 'canvas',
    isMoodle: token[`${CORE}tool_platform`]?.product_family_code === 'moodle',
    deploymentId: token[`${CORE}deployment_id`],
    schoolGuid: token[`${CORE}tool_platform`]?.guid ?? '',
    siteName: token[`${CORE}tool_platform`]?.name,
    // With no course, only those who share a link share a class.
    contextId: context?.id ?? (resourceLinkId ? `link ${resourceLinkId}` : `user ${token.sub}`),
    courseTitle: context?.title,
    earlierContexts: history.filter((id) => lmsIdentifier.safeParse(id).success),
    rosterUrl: token[ROSTER]?.context_memberships_url,
    lineItemsUrl: token[GRADES]?.lineitems,
    lineItemUrl: token[GRADES]?.lineitem,
    /** A page of the LMS, which tells us the site that frames us. */
    returnUrl: deepLink?.returnUrl ?? presentation?.return_url,
    linkedAs: custom?.activity?.toLowerCase(),
    linkKey: custom?.activity_key,
    /** Set where the LMS keeps the dates of this link, or of the one that is being placed. */
    lmsDates: isAssignmentForm ? { own: NO_DATES } : lmsDatesIn(custom),
    targetUrl: token[`${CORE}target_link_uri`],
    deepLink,
    resourceLinkId,
    linkTitle,
  };
});

export type Claims = z.infer<typeof claimsSchema>;
