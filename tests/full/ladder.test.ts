import { expect, test } from 'vitest';
import type { MazeState } from '@/lib/games/maze/rules';
import { callApi, type Launched } from '@/lib/practice-lms/visitor';
import { askedFact } from '@/lib/questions/arithmetic';
import type { ArithmeticQuestion, Fact } from '@/lib/questions/question';
import { climberOf } from '@/lib/store/daily/places';
import { readOwnHistory } from '@/lib/store/progress/histories';
import { dailyStanding, startDaily, takePlacement } from '../support/daily';
import { newCourse } from '../support/lms-course';
import { playMaze } from '../support/lms-play';
import { shareDatabase } from '../support/past-rounds';
import { useSite } from '../support/site';

const site = useSite();

async function assign() {
  const course = newCourse(site.lms);
  const link = await course.assignDaily();
  const pupil = await course.launch(course.pupil, link);
  const teacher = await course.launch(course.teacher, 'picker');
  const [{ id }] = await site.server.sql(
    'SELECT id FROM enrolments JOIN identities USING (person_id) WHERE sub = $1',
    [course.pupil.id],
  );
  const put = (rungId: string, ids = [id], by = teacher, activity = link.custom.activity) =>
    callApi(by, `/api/ladder/${activity}`, { enrolmentIds: ids, rungId });
  return { course, pupil, teacher, id, put };
}

const rungOf = async (pupil: Launched) => (await dailyStanding(pupil)).rungId;

async function nextDeck(pupil: Launched): Promise<Fact[]> {
  const { quiz } = (await startDaily(pupil, 'maze')).state as MazeState;
  return (quiz.deck as ArithmeticQuestion[]).map(askedFact);
}

test('the chooser can tell the placement’s tries from later ones', async () => {
  const { pupil, id } = await assign();
  const letGo = shareDatabase(site.server);
  const before = climberOf(await readOwnHistory(id));
  await takePlacement(pupil);
  const { placedAt, histories } = climberOf(await readOwnHistory(id));
  await letGo();
  expect(before.placedAt).toBeNull();
  expect(placedAt).toBe(Math.max(...histories.flatMap(({ tries }) => tries.map(([at]) => at))));
});

test('placement gives the first rung, and right answers climb from it', async () => {
  const { pupil, id } = await assign();
  expect(await rungOf(pupil)).toBeNull();
  await takePlacement(pupil);
  expect(await rungOf(pupil)).toBe('multiply-2');
  // The placement's misses were that day's new facts.
  await site.server.sql(
    'UPDATE fact_summaries SET tries[1][1] = tries[1][1] - 1440 WHERE enrolment_id = $1',
    [id],
  );
  for (let round = 0; round < 8; round++) await playMaze(pupil);
  expect(await rungOf(pupil)).toMatch(/^(multiply-(?!2)|divide-)/);
});

test('a rung chosen before the first day outranks the placement, holds, and then gives way', async () => {
  const { pupil, id, put } = await assign();
  expect((await put('add-within-10')).status).toBe(200);
  await takePlacement(pupil, () => true);
  for (let day = 0; day < 4; day++) {
    const deck = await nextDeck(pupil);
    expect(deck.filter(({ skill }) => skill === 'add').length).toBeGreaterThanOrEqual(6);
    expect(deck.filter(({ skill }) => skill === 'multiply')).toEqual([]);
    await playMaze(pupil);
    await playMaze(pupil);
    expect(await rungOf(pupil)).toBe('add-within-10');
    await site.server.sql(
      `UPDATE ladder_places SET sat_at = sat_at - interval '1 day' WHERE enrolment_id = $1`,
      [id],
    );
  }
  await playMaze(pupil);
  expect(await rungOf(pupil)).toMatch(/^(multiply|divide)-/);
});

test('only their own teacher can move a pupil, and only to a rung of daily practice', async () => {
  const [ours, theirs] = [await assign(), await assign()];
  const maze = await ours.course.assign();
  const replies = await Promise.all([
    ours.put('multiply-13'),
    ours.put('multiply-7', [ours.id, theirs.id]),
    ours.put('multiply-7', [theirs.id], theirs.teacher),
    ours.put('multiply-7', [ours.id], ours.pupil),
    ours.put('multiply-7', [ours.id], ours.teacher, maze.custom.activity),
  ]);
  expect(replies.map(({ status }) => status)).toEqual([422, 404, 404, 403, 404]);
  expect([await rungOf(ours.pupil), await rungOf(theirs.pupil)]).toEqual([null, null]);
});
