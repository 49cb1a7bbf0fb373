import { expect, test } from 'vitest';
import { poseFact, writeQuestion } from '@/lib/questions/arithmetic';
import type { AskedFact } from '@/lib/questions/question';
import { migrate } from '@/lib/store/database/migrate';
import { createDatabase, query } from '../../support/database';

const BEFORE_SKILLS = '1798885185582_tries-in-typescript';

test('an upgrade files each answer and summary under the item that was dealt', async () => {
  const database = await createDatabase({ migrated: false });
  await migrate(database, BEFORE_SKILLS);
  // As a replica, Postgres asks for no rounds or pupils behind these rows.
  await query(
    database,
    `SET session_replication_role = replica;
     INSERT INTO answers (round_id, activity_id, enrolment_id, answered_at, expected, typed, try,
       correct, first_key_ms, last_key_ms, move_number, operation, a, b, blank, prompt)
     SELECT id, id, id, now(), '', '', 1, true, 0, 0, asked.* FROM gen_random_uuid() id, (VALUES
       (1, 'multiply', 12, 7, 'result', '12 × 7 = ?'),
       (2, 'multiply', 7, 12, 'right', '7 × ? = 84'),
       (3, 'subtract', 0, 20, 'left', '? − 20 = 0'),
       (4, NULL, NULL, NULL, NULL, 'Capital of Peru')) asked;
     INSERT INTO fact_summaries (enrolment_id, scope_id, operation, a, b, asked, correct, tries)
     SELECT id, id, 'multiply', 12, 7, 2, 1, '{{5,900,1,0}}' FROM gen_random_uuid() id`,
  );
  await migrate(database);

  const answers = (await query(
    database,
    'SELECT skill, item, form, prompt FROM answers ORDER BY move_number',
  )) as (AskedFact & { prompt: string })[];
  expect(answers).toMatchObject([
    { skill: 'multiply', item: '12-7', form: 'result' },
    { skill: 'multiply', item: '12-7', form: 'right' },
    { skill: 'subtract', item: '0-20', form: 'left' },
    { skill: null, item: null, form: null },
  ]);
  for (const answer of answers.slice(0, 3)) {
    expect(writeQuestion(poseFact(answer, answer.form))).toBe(answer.prompt);
  }
  expect(await query(database, 'SELECT * FROM fact_summaries')).toMatchObject([
    { skill: 'multiply', item: '12-7', asked: 2, correct: 1, tries: [[5, 900, 1, 0]] },
  ]);
});
