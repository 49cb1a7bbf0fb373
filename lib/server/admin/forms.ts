import type { Context } from 'hono';
import { z } from 'zod';
import type { Admin } from '@/lib/store/admin/author';
import { parseOrRefuse } from '@/lib/store/refusal';

export interface AdminEnv {
  Variables: { admin: Admin };
}

export async function readForm<Shape extends z.ZodRawShape>(
  context: Context,
  fields: Shape,
): Promise<z.infer<z.ZodObject<Shape>>> {
  const sent = Object.fromEntries(new URLSearchParams(await context.req.text()));
  return parseOrRefuse(z.object(fields), sent);
}
