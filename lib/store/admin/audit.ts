import { subMinutes } from 'date-fns';
import { type Database, prisma } from '../database/client';
import type { AuditEntry } from '../generated/client';
import type { Admin, Author } from './author';
import { type Page, readPage } from './paging';

/** Returns the entry's number. The summary must not identify a pupil or a course. */
export async function audit(
  author: Author,
  summary: string,
  database: Database = prisma(),
): Promise<number> {
  const entry = await database.auditEntry.create({ data: { author: author.login, summary } });
  return entry.id;
}

export function readAuditLog(_admin: Admin, page: number): Promise<Page<AuditEntry>> {
  return readPage(page, (range) =>
    prisma().auditEntry.findMany({ ...range, orderBy: { id: 'desc' } }),
  );
}

const NEWS_MINUTES = 10;

/** The entry with this number, if it records something that the admin has just done. */
export function readOwnEntry({ login }: Admin, id: number): Promise<AuditEntry | null> {
  const at = { gt: subMinutes(new Date(), NEWS_MINUTES) };
  return prisma().auditEntry.findUnique({ where: { id, author: login, at } });
}

const NUMBER = new Intl.NumberFormat('en');

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${NUMBER.format(count)} ${count === 1 ? one : many}`;
}
