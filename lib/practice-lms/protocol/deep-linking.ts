import { z } from 'zod';
import type { Course, Link, Lms, Mode, Tool } from '../model';
import { addColumn, addLink, toolOf } from '../school';
import { verifyFromTool } from './keys';
import { BLANK_FORM, type PickerForm } from './picker-form';
import { claim, deepLinkingClaim } from './vocabulary';

const KEEP_NAME = 'https://canvas.instructure.com/lti/preserveExistingAssignmentName';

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
      scoreMaximum: z.int().positive().optional(),
      label: z.string().optional(),
      resourceId: z.string().default(''),
      tag: z.string().default(''),
    })
    .optional(),
  submission: period,
  available: period,
  [KEEP_NAME]: z.boolean().optional(),
});

/** Values become strings. Nested ones are dropped, and Moodle cuts the rest at a newline. */
function storedCustom(mode: Mode, custom: Record<string, unknown>): Link['custom'] {
  const flat = Object.entries(custom).filter(([, value]) => typeof value !== 'object');
  const stored = (text: string): string => (mode === 'moodle' ? text.replace(/\n.*/s, '') : text);
  return Object.fromEntries(flat.map(([name, value]) => [name, stored(String(value))]));
}

type Item = z.infer<typeof itemSchema>;

/** Null for no column. Canvas's assignment has one whatever the tool says. */
function pointsOf({ mode }: Course, { lineItem }: Item, form: PickerForm): number | null {
  if (mode === 'canvas' && form.placement === 'assignment_selection') {
    return lineItem?.scoreMaximum ?? form.points;
  }
  if (!lineItem || form.grades === 'declined') return null;
  return z.number('A line item needs a scoreMaximum.').parse(lineItem.scoreMaximum);
}

function addItem(lms: Lms, course: Course, item: Item, form: PickerForm): Link {
  const isCanvas = course.mode === 'canvas';
  const isInAssignmentForm = isCanvas && form.placement === 'assignment_selection';
  const keptName = isInAssignmentForm && item[KEEP_NAME] && form.title;
  const title = keptName || (isCanvas && item.lineItem?.label) || item.title;
  const scoreMaximum = pointsOf(course, item, form);
  // The assignment form takes no dates, and a plain link has none.
  const takesDates = isCanvas && !isInAssignmentForm && scoreMaximum !== null;
  const link = addLink(lms, course, {
    title,
    ...(isInAssignmentForm && { pickedTitle: item.title }),
    ...(item.url && { url: item.url }),
    custom: storedCustom(course.mode, item.custom),
    dueAt: (takesDates && item.submission?.endDateTime) || null,
    lockAt: (takesDates && item.available?.endDateTime) || null,
  });
  if (scoreMaximum !== null) {
    addColumn(lms, course, { ...item.lineItem, scoreMaximum, label: title, linkId: link.id });
  }
  return link;
}

/** Whenever it saves an activity, Moodle fetches the tool's address in case that is a cartridge. */
async function lookForCartridge({ launchUrl }: Tool): Promise<void> {
  await (await fetch(launchUrl, { redirect: 'manual' })).text();
}

/** Checks what the tool's picker sent back, and adds its items to the course. */
export async function acceptDeepLink(
  lms: Lms,
  course: Course,
  jwt: string,
  form = BLANK_FORM,
): Promise<Link[]> {
  const claims = await verifyFromTool(toolOf(lms, course), jwt, lms.issuer);
  z.object({
    nonce: z.string(),
    [claim('message_type')]: z.literal('LtiDeepLinkingResponse'),
    [claim('version')]: z.literal('1.3.0'),
    [claim('deployment_id')]: z.literal(course.deploymentId),
  }).parse(claims);
  const items = z.array(itemSchema).parse(claims[deepLinkingClaim('content_items')] ?? []);
  if (course.mode === 'moodle') await lookForCartridge(toolOf(lms, course)).catch(() => undefined);
  return items.map((item) => addItem(lms, course, item, form));
}
