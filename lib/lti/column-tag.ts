// A line item's tag travels with every copy of its link, so it holds the id of the link's revision.
import { setTimeout as after } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { log } from '@/lib/base/log';
import { type InTurn, takeTurns } from '@/lib/base/turns';
import type { Lms } from '@/lib/store/lti/registrations';
import { readTagging, setUntagged, type Tagging } from '@/lib/store/lti/tags';
import { webUrl } from './addresses';
import { callService } from './platform';
import { ifUsable } from './text';

/** How long a launch or a save waits for the LMS. */
const PATIENCE_MS = 5000;

// Loose, since Moodle's PUT replaces the whole line item, and the teacher's title and points must stay.
const columnSchema = z.looseObject({ id: webUrl, tag: ifUsable(z.string()) });

/** Without an answer a copy is only less sure, so no launch or save fails for want of one. */
function ifPrompt<Answer>(asking: Promise<Answer>): Promise<Answer | undefined> {
  const answer = asking.catch((err: unknown) => void log.warn({ err }, 'A tag was not reached'));
  return Promise.race([answer, after(PATIENCE_MS, undefined, { ref: false })]);
}

export async function readTag(lms: Lms, lineItemUrl?: string): Promise<string | undefined> {
  if (!lineItemUrl) return undefined;
  return ifPrompt(
    callService(
      lms,
      [lineItemUrl],
      async ({ grades }) => columnSchema.parse(await grades.getLineItemById({}, lineItemUrl)).tag,
    ),
  );
}

async function findColumn({ lms, search }: Tagging): Promise<string | undefined> {
  if (!search) return undefined;
  const launch = { platformContext: { endpoint: { lineitems: search.lineItemsUrl } } };
  const { lineItems } = await callService(lms, [search.lineItemsUrl], ({ grades }) =>
    grades.getLineItems(launch, { tag: search.tag }),
  );
  const columns = z.array(columnSchema).parse(lineItems);
  const [column, duplicate] = columns.filter(({ tag }) => tag === search.tag);
  return duplicate ? undefined : column?.id;
}

/** Gives the tag that it wrote. It looks again afterwards, since two edits' writes may cross. */
async function writeLatest(activityId: string, written?: string): Promise<string | undefined> {
  const tagging = await readTagging(activityId);
  if (!tagging || tagging.tag === written) return written;
  const { lms, isCanvas, tag, isEdit, lineItemUrl, search } = tagging;
  const column = lineItemUrl ?? (await findColumn(tagging));
  if (!column) return undefined;
  await callService(lms, [search?.lineItemsUrl ?? column], async ({ grades }) => {
    const stored = columnSchema.parse(await grades.getLineItemById({}, column));
    if (stored.tag === tag) return;
    if (isEdit) await setUntagged(tag, true);
    // Canvas keeps what is left out, and would save the assignment with any name, points or dates sent.
    await grades.updateLineItemById({}, column, isCanvas ? { tag } : { ...stored, tag });
  });
  return writeLatest(activityId, tag);
}

const turns = new LRUCache<string, InTurn>({ max: 1000, memoMethod: () => takeTurns(1) });

const writeInTurn = (activityId: string): Promise<string | undefined> =>
  ifPrompt(turns.memo(activityId)(() => writeLatest(activityId)));

/** A tag that lands after the teacher has moved on does not count: a copy may have missed it. */
export async function tagColumn(activityId: string): Promise<void> {
  const tag = await writeInTurn(activityId);
  if (tag) await setUntagged(tag, false);
}

/** Mends a tag that was missed, or put back by a Moodle form that was open during an edit. */
export function mendTag(activityId: string): void {
  void writeInTurn(activityId);
}
