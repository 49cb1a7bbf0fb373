import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { z } from 'zod';
import { isRefusal, parseOrRefuse, Refusal } from '@/lib/base/refusal';
import { requireModestShape } from './json-shape';

export function limitBody(maxSize: number): MiddlewareHandler {
  const countingLimit = bodyLimit({
    maxSize,
    onError: (context) => {
      // The rest of the body goes unread, so the connection cannot carry another request.
      context.header('connection', 'close');
      throw new Refusal(413, 'too-large', `The request is larger than ${maxSize} bytes.`);
    },
  });
  // Node holds a body to its declared length, and opening it as a web stream costs more than a save.
  return (context, next) =>
    Number(context.req.header('content-length')) <= maxSize ? next() : countingLimit(context, next);
}

export async function readJson<Value>(context: Context, schema: z.ZodType<Value>): Promise<Value> {
  const body = await context.req
    .text()
    .then((text): unknown => {
      requireModestShape(text);
      return JSON.parse(text);
    })
    .catch((error: unknown) => {
      throw isRefusal(error) ? error : new Refusal(400, 'bad-input', 'The request is not JSON.');
    });
  return parseOrRefuse(schema, body);
}

/** For the busiest routes, since building a Response and reading it back costs as much as a replay. */
export function sendJson({ env }: { env: HttpBindings }, value: unknown): Response {
  env.outgoing.setHeader('content-type', 'application/json').end(JSON.stringify(value));
  return RESPONSE_ALREADY_SENT;
}
