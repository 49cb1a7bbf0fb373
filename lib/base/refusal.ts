import type { z } from 'zod';

export type RefusalStatus = 400 | 401 | 403 | 404 | 409 | 413 | 422 | 429;

/** A request that is turned down on purpose. Its message is fit to show to whoever asked. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    readonly status: RefusalStatus,
    /** A stable word by which a page picks its own, translated, message. */
    readonly code: string,
    message: string,
    readonly details: Record<string, unknown> = {},
  ) {
    super(message);
  }
}

/** By name, because the server and the pages each bundle their own copy of the class. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === 'Refusal';
}

export function notFound(what: string): Refusal {
  return new Refusal(404, 'not-found', `There is no such ${what} in this course.`);
}

export function launchEnded(): Refusal {
  return new Refusal(401, 'launch-ended', 'This launch has ended. Open the activity again.');
}

/** Names the first field that is wrong, and why. */
export function parseOrRefuse<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const { path = [], message = '' } = parsed.error.issues[0] ?? {};
  throw new Refusal(400, 'bad-input', `${path.join('.') || 'The request'}: ${message}`);
}
