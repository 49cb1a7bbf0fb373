import { prisma } from './client';

/** The time by which every sweep erases. Instances share it, whatever their own clocks say. */
export async function databaseNow(): Promise<Date> {
  const [{ now }] = await prisma().$queryRaw<[{ now: Date }]>`SELECT now()`;
  return now;
}
