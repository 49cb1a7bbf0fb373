import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { z } from 'zod';
import { parseOrRefuse } from '@/lib/base/refusal';

const ITEMS_BETWEEN_YIELDS = 200;

/** Stops at the first bad item, and serves pupils' moves in between, however long the list. */
export async function* parseEach<Item>(
  schema: z.ZodType<Item>,
  inputs: unknown[],
): AsyncGenerator<[index: number, item: Item]> {
  for (const [index, input] of inputs.entries()) {
    if (index % ITEMS_BETWEEN_YIELDS === 0) await yieldToOthers();
    yield [index, parseOrRefuse(schema, input)];
  }
}
