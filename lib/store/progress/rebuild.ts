import { historiesOf, thinned } from '@/lib/progress/history';
import { groupBy } from '@/lib/progress/lists';
import { prisma } from '../database/client';
import { inTransaction } from '../database/transaction';
import { readFirstTries } from './first-tries';
import { NO_FILTER } from './scope';
import { ADD_TO_SUMMARIES } from './summaries';

/** Works one pupil's summaries out afresh from their stored answers. */
function rebuildSummaries(enrolmentId: string, courseId: string): Promise<void> {
  const where = { enrolmentId };
  return inTransaction(async (database) => {
    // Saving a batch locks its enrolment first, so this waits for saves under way and holds back more.
    await database.$executeRaw`SELECT FROM enrolments WHERE id = ${enrolmentId} FOR UPDATE`;
    await database.factSummary.deleteMany({ where });
    await database.practicePeriod.deleteMany({ where });
    await database.questionSummary.deleteMany({ where });
    const tries = await readFirstTries(enrolmentId, NO_FILTER, database);
    const facts = [...groupBy(tries, ({ activityId }) => activityId).set(courseId, tries)].map(
      ([scope, own]) => ({ scope_id: scope, histories: historiesOf(own).map(thinned) }),
    );
    await database.$executeRaw`
      WITH new_answers AS (
        SELECT * FROM answers WHERE enrolment_id = ${enrolmentId}
        ORDER BY answered_at, round_id, move_number
      ), new_play AS (
        SELECT * FROM rounds WHERE enrolment_id = ${enrolmentId}
      ), new_facts AS (
        SELECT ${enrolmentId}::uuid AS enrolment_id, * FROM json_to_recordset(${JSON.stringify(facts)})
          AS sent (scope_id uuid, histories json)
      ), ${ADD_TO_SUMMARIES}
      SELECT`;
  });
}

/** Takes one person at a time, so that play can go on meanwhile. Returns how many there were. */
export async function rebuildAllSummaries(): Promise<number> {
  const enrolments = await prisma().enrolment.findMany({ select: { id: true, courseId: true } });
  for (const { id, courseId } of enrolments) await rebuildSummaries(id, courseId);
  return enrolments.length;
}
