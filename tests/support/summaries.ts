import { thinned } from '@/lib/progress/history';
import type { FactHistory } from '@/lib/progress/tries';
import type { TestServer } from './server';

/** All three tables, less what is left to chance: when tries were thinned, and the order of times. */
export function readSummaries(server: TestServer): Promise<object[][]> {
  const sorted = (list: string): string => `ARRAY(SELECT unnest(${list}) ORDER BY 1) AS ${list}`;
  return Promise.all([
    server
      .sql<FactHistory>('SELECT * FROM fact_summaries summary ORDER BY summary')
      .then((summaries) => summaries.map(thinned)),
    server.sql('SELECT * FROM practice_periods summary ORDER BY summary'),
    server.sql(`
      SELECT activity_id, enrolment_id, question_key, prompt, expected,
        ${sorted('times_ms')}, ${sorted('wrong_answers')}
      FROM question_summaries ORDER BY 1, 2, 3`),
  ]);
}
