import { z } from 'zod';
import { notFound } from '@/lib/base/refusal';
import { requireUnchanged, versionOf } from '@/lib/base/versions';
import { prisma } from '../database/client';
import { queryRows, sql } from '../database/sql';
import { inTransaction } from '../database/transaction';
import type { Actor } from '../people/actor';
import type { Scope } from '../progress/scope';
import { getPupil } from './pupils';

/** What a teacher wrote for a pupil's parent. */
export interface Comment {
  text: string;
  /** What a change to it sends as `basedOn`. */
  version: string;
}

const commentOf = (text: string): Comment => ({ text, version: versionOf({ text }) });

/** By enrolment. */
export async function readComments({ enrolmentIds }: Scope): Promise<Map<string, Comment>> {
  const rows = await prisma().enrolment.findMany({
    where: { id: { in: enrolmentIds } },
    select: { id: true, comment: true },
  });
  return new Map(rows.map(({ id, comment }) => [id, commentOf(comment)]));
}

export async function saveComment(
  actor: Actor,
  enrolmentId: string,
  text: string,
  basedOn?: string,
): Promise<Comment> {
  const { id } = await getPupil(actor, enrolmentId);
  await inTransaction(async (database) => {
    const lock = sql`SELECT comment AS text FROM enrolments WHERE id = ${id} FOR NO KEY UPDATE`;
    const [stored] = await queryRows(z.object({ text: z.string() }), lock, database);
    if (!stored) throw notFound('pupil');
    requireUnchanged({ stored, wanted: { text }, basedOn, details: stored });
    await database.enrolment.update({ where: { id }, data: { comment: text } });
  });
  return commentOf(text);
}
