import { z } from 'zod';
import type { Delivery } from '@/lib/store/lti/deliveries';
import { latestRevision } from '@/lib/store/lti/revisions';
import { webUrl } from '../addresses';
import type { Services } from '../ltijs';
import { callService } from '../platform';
import { replyOf } from './causes';
import { SCORE_MAXIMUM } from './score';

const columnSchema = z.object({ id: webUrl, resourceId: z.unknown().optional() });
const LINK_REFUSALS = [404, 412, 422];

/** The one place where the tool makes a column, at a teacher's request. Looks first, in case an earlier try made it. */
export async function findOrMakeColumn(
  service: Services['grades'],
  lineItemsUrl: string,
  { activityId, title, resourceLinkId }: Delivery,
): Promise<string> {
  const launch = { platformContext: { endpoint: { lineitems: lineItemsUrl } } };
  const { lineItems } = await service.getLineItems(launch, { resourceId: activityId });
  const columns = z.array(columnSchema).parse(lineItems);
  const found = columns.find(({ resourceId }) => resourceId === activityId);
  if (found) return found.id;
  const tag = (await latestRevision(activityId))?.id;
  const column = { label: title, scoreMaximum: SCORE_MAXIMUM, resourceId: activityId, tag };
  const made = await service
    .createLineItem(launch, { ...column, resourceLinkId })
    .catch((error: unknown) => {
      // Canvas ties a column only to a link that is already an assignment's.
      if (!LINK_REFUSALS.includes(replyOf(error)?.status ?? 0)) throw error;
      return service.createLineItem(launch, column);
    });
  return columnSchema.parse(made).id;
}

/** Asks for the column itself, since an LMS may also answer a score with 404 for one pupil's sake. */
export async function isColumnDeleted({ lms, lineItemUrl }: Delivery): Promise<boolean> {
  if (!lineItemUrl) return false;
  return callService(lms, [lineItemUrl], ({ grades }) =>
    grades.getLineItemById({}, lineItemUrl),
  ).then(
    () => false,
    (error: unknown) => [404, 410].includes(replyOf(error)?.status ?? 0),
  );
}
