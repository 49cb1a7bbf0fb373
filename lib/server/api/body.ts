import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { z } from 'zod';
import { parseOrRefuse, Refusal } from '@/lib/store/refusal';

export function limitBody(maxSize: number): MiddlewareHandler {
  return bodyLimit({
    maxSize,
    onError: () => {
      throw new Refusal(413, 'too-large', `The request is larger than ${maxSize} bytes.`);
    },
  });
}

export async function readJson<Value>(context: Context, schema: z.ZodType<Value>): Promise<Value> {
  const body = await context.req.json<unknown>().catch(() => {
    throw new Refusal(400, 'bad-input', 'The request is not JSON.');
  });
  return parseOrRefuse(schema, body);
}
