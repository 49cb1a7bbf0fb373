import type { PoolClient } from 'pg';
import { prisma } from '../database/client';
import { inPgTransaction } from '../database/transaction';
import { reportSummariesSql } from '../reports/summaries';
import { summariesSql } from './summaries';

const SUMMARY_TABLES = ['fact_summaries', 'practice_periods', 'question_summaries'];

const REBUILD = `
  WITH new_answers AS (
    SELECT * FROM answers WHERE enrolment_id = $1 ORDER BY answered_at, round_id, move_number
  ),
  new_play AS (
    SELECT enrolment_id, activity_id, started_at, elapsed_ms FROM rounds WHERE enrolment_id = $1
  ),
  ${summariesSql},
  ${reportSummariesSql}
  SELECT`;

/** Works one pupil's summaries out afresh from their stored answers. Call it in a transaction. */
export async function rebuildSummaries(client: PoolClient, enrolmentId: string): Promise<void> {
  // Saving a batch locks its enrolment first, so this waits for saves under way and holds back more.
  await client.query('SELECT FROM enrolments WHERE id = $1 FOR UPDATE', [enrolmentId]);
  for (const table of SUMMARY_TABLES) {
    await client.query(`DELETE FROM ${table} WHERE enrolment_id = $1`, [enrolmentId]);
  }
  await client.query(REBUILD, [enrolmentId]);
}

/** Takes one person at a time, so that play can go on meanwhile. Returns how many there were. */
export async function rebuildAllSummaries(): Promise<number> {
  const enrolments = await prisma().enrolment.findMany({ select: { id: true } });
  for (const { id } of enrolments) await inPgTransaction((client) => rebuildSummaries(client, id));
  return enrolments.length;
}
