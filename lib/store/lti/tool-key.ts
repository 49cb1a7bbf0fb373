import { prisma } from '../database/client';
import type { Prisma, ToolKey } from '../generated/client';

const THE_ONLY_ROW = 1;

/** Instances that start together may each make a key; all of them get the first one stored. */
export async function findOrStoreToolKey(
  make: () => Promise<Omit<Prisma.ToolKeyCreateInput, 'id'>>,
): Promise<ToolKey> {
  const where = { id: THE_ONLY_ROW };
  const stored = await prisma().toolKey.findUnique({ where });
  if (stored) return stored;
  const data = { ...where, ...(await make()) };
  await prisma().toolKey.createMany({ data, skipDuplicates: true });
  return prisma().toolKey.findUniqueOrThrow({ where });
}

/** The next use makes a new key, which each LMS then reads from /lti/keys. */
export async function discardToolKey(): Promise<void> {
  await prisma().toolKey.deleteMany();
}
