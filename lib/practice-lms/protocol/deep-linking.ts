import { z } from 'zod';
import type { Course, Link, Lms, Mode, Tool } from '../model';
import { addColumn, addLink, toolOf } from '../school';
import { verifyFromTool } from './keys';
import { claim, deepLinkingClaim } from './vocabulary';

const period = z
  .object({
    endDateTime: z.iso
      .datetime({ offset: true })
      .transform((text) => new Date(text).toISOString())
      .optional(),
  })
  .optional();

const itemSchema = z.object({
  type: z.literal('ltiResourceLink'),
  title: z.string(),
  url: z.url({ protocol: /^https?$/ }).optional(),
  custom: z.record(z.string(), z.unknown()).default({}),
  lineItem: z
    .object({
      // A fraction makes a broken column in Moodle.
      scoreMaximum: z.int().positive(),
      label: z.string().optional(),
      resourceId: z.string().default(''),
      tag: z.string().default(''),
    })
    .optional(),
  submission: period,
  available: period,
});

/** Values become strings. Nested ones are dropped, and Moodle cuts the rest at a newline. */
function storedCustom(mode: Mode, custom: Record<string, unknown>): Link['custom'] {
  const flat = Object.entries(custom).filter(([, value]) => typeof value !== 'object');
  const stored = (text: string): string => (mode === 'moodle' ? text.replace(/\n.*/s, '') : text);
  return Object.fromEntries(flat.map(([name, value]) => [name, stored(String(value))]));
}

function addItem(lms: Lms, course: Course, item: z.infer<typeof itemSchema>): Link {
  const isCanvas = course.mode === 'canvas';
  const title = (isCanvas && item.lineItem?.label) || item.title;
  const link = addLink(lms, course, {
    title,
    ...(item.url && { url: item.url }),
    custom: storedCustom(course.mode, item.custom),
    dueAt: (isCanvas && item.submission?.endDateTime) || null,
    lockAt: (isCanvas && item.available?.endDateTime) || null,
  });
  if (item.lineItem) addColumn(lms, course, { ...item.lineItem, label: title, linkId: link.id });
  return link;
}

/** Whenever it saves an activity, Moodle fetches the tool's address in case that is a cartridge. */
async function lookForCartridge({ launchUrl }: Tool): Promise<void> {
  await (await fetch(launchUrl, { redirect: 'manual' })).text();
}

/** Checks what the tool's picker sent back, and adds its items to the course. */
export async function acceptDeepLink(lms: Lms, course: Course, jwt: string): Promise<Link[]> {
  const claims = await verifyFromTool(toolOf(lms, course), jwt, lms.issuer);
  z.object({
    nonce: z.string(),
    [claim('message_type')]: z.literal('LtiDeepLinkingResponse'),
    [claim('version')]: z.literal('1.3.0'),
    [claim('deployment_id')]: z.literal(course.deploymentId),
  }).parse(claims);
  const items = z.array(itemSchema).parse(claims[deepLinkingClaim('content_items')] ?? []);
  if (course.mode === 'moodle') await lookForCartridge(toolOf(lms, course)).catch(() => undefined);
  return items.map((item) => addItem(lms, course, item));
}
