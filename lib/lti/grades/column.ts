import got from 'got';
import { z } from 'zod';
import type { Delivery } from '@/lib/store/lti/deliveries';
import { webUrl } from '../addresses';
import type { Services } from '../ltijs';
import { SCORE_MAXIMUM } from './score';

const columnSchema = z.object({ id: webUrl, resourceId: z.unknown().optional() });
const LINK_REFUSALS = [404, 412, 422];

/** For a link made without a gradebook column. Looks first, in case an earlier try made it. */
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
  const column = { label: title, scoreMaximum: SCORE_MAXIMUM, resourceId: activityId };
  const made = await service
    .createLineItem(launch, { ...column, resourceLinkId })
    .catch((error: unknown) => {
      // Canvas ties a column only to a link that is already an assignment's.
      const status = error instanceof got.HTTPError ? error.response.statusCode : 0;
      if (!LINK_REFUSALS.includes(status)) throw error;
      return service.createLineItem(launch, column);
    });
  return columnSchema.parse(made).id;
}
