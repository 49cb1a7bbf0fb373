import { describe, expect, it } from 'vitest';
import type { Opening, OpenRound, Receipt } from '@/lib/play/protocol';
import { mazeMoves } from '@/lib/practice-lms/made-up/maze-moves';
import { callApi, readApi } from '@/lib/practice-lms/visitor';
import { inHours } from '../support/dates';
import { newCourse, type Plan } from '../support/lms-course';
import { missing, playMaze } from '../support/lms-play';
import { abandonMaze } from '../support/part-rounds';
import { useSite } from '../support/site';
import { TetriGame } from '../support/tetri-games';

const site = useSite();

async function assign(plan: Plan = {}) {
  const course = newCourse(site.lms);
  const link = await course.assign(plan);
  const teacher = await course.launch(course.teacher, 'picker');
  const pupil = await course.launch(course.pupil, link);
  const path = `/api/assign/activities/${link.custom.activity}`;
  const edit = (changes: Plan) => readApi(teacher, path, { title: 'Edited', ...plan, ...changes });
  return {
    course,
    link,
    teacher,
    pupil,
    edit,
    close: (changes?: Plan) => edit({ dates: { lockAt: inHours(-1) }, ...changes }),
    read: () => readApi<Opening>(pupil, '/api/play/opening'),
  };
}

const assignTetri = (amount: number, grading: Plan['grading'] = {}) =>
  assign({
    game: 'tetri',
    classSeed: '7',
    settings: { questionEvery: 1, goal: { kind: 'questions', amount } },
    grading,
  });

describe('a round begun after the lock', () => {
  it('adds to the pupil’s facts, and to no grade, under any later rule or date', async () => {
    const { course, link, pupil, edit, close, read } = await assign();
    await playMaze(pupil, { misses: 3 });
    await close();
    const { standing } = await playMaze(pupil);
    expect(standing).toMatchObject({ grade: 6 / 9, roundsFinished: 1, isPractice: true });
    const asked = 'SELECT sum(asked)::int AS asked FROM fact_summaries WHERE scope_id = $1';
    expect(await site.server.sql(asked, [link.custom.activity])).toEqual([{ asked: 18 }]);

    for (const grading of [{ counted: 'latest' }, { counted: 'mean', measure: 'speed' }] as const) {
      await edit({ grading });
      expect((await read()).standing.grade).toBe(6 / 9);
    }
    await expect.poll(() => course.grade(course.pupil, link)).toBeCloseTo(6 / 9);
  });

  it('gives no first grade, and no place on the leaderboard', async () => {
    const { course, link, pupil, close } = await assign({ leaderboard: true });
    await course.play(course.pupils[1]!, link, { answerMs: 4000 });
    await close();
    expect((await playMaze(pupil)).standing).toMatchObject({ grade: null, bestTimeMs: null });
    expect(await readApi(pupil, '/api/play/leaders')).toMatchObject([{ firstName: 'Penny' }]);
  });

  it('does not start for a page that still expects a grade', async () => {
    const { pupil, close, read } = await assign();
    await close();
    const reply = await callApi(pupil, '/api/play/rounds', { forGrade: true });
    expect([reply.status, await reply.json()]).toMatchObject([
      409,
      { code: 'closed', schedule: { lockAt: expect.any(String) } },
    ]);
    expect((await read()).roundIds).toEqual([]);
  });

  it('gives way to a round that counts once the teacher lifts the lock', async () => {
    const { pupil, edit, close, read } = await assign();
    await close();
    await abandonMaze(pupil, 2, missing({ misses: 1 }));
    await edit({ dates: { lockAt: inHours(1) } });
    expect((await read()).resumable).toBe(false);
    expect((await playMaze(pupil)).standing).toMatchObject({ grade: 1, roundsFinished: 1 });
  });
});

describe('a round that the lock cuts in two', () => {
  it('earns nothing by moves that arrive after it, however they are timed', async () => {
    const { pupil, close } = await assign();
    const round = await readApi<OpenRound>(pupil, '/api/play/rounds', {});
    expect(round.isPractice).toBe(false);
    const batch = { from: 0, moves: mazeMoves(round, missing()) };
    await close();
    const receipt = await readApi<Receipt>(pupil, `/api/play/rounds/${round.id}/moves`, batch);
    expect(receipt.standing).toMatchObject({ grade: null, isPractice: true });
  });

  it('is resumed as practice, and leaves an earlier round’s grade', async () => {
    const { pupil, close } = await assign({ grading: { counted: 'latest' } });
    await playMaze(pupil, { misses: 3 });
    await abandonMaze(pupil, 8, missing());
    await close();
    const resumed = await readApi<OpenRound>(pupil, '/api/play/rounds', {});
    expect(resumed.isPractice).toBe(true);
    expect(resumed.moveCount).toBeGreaterThan(0);
    expect((await playMaze(pupil)).standing?.grade).toBe(6 / 9);
  });

  it.each(['accuracy', 'speed'] as const)(
    'keeps the part of a goal that it had made, graded on %s',
    async (measure) => {
      const { pupil, edit, close, read } = await assignTetri(4, { measure });
      const game = await TetriGame.start(pupil);
      await game.answer('right', 'right').save();
      await close();
      await game.answer('wrong', 'right').save();
      expect((await game.abort().save()).standing).toMatchObject({ grade: 0.5, bestScore: null });
      await (await TetriGame.start(pupil)).answer('wrong', 'wrong').abort().save();
      expect(await read()).toMatchObject({ goal: { carried: 0.5 }, standing: { grade: 0.5 } });

      await edit({});
      const reopened = await TetriGame.start(pupil);
      const { standing } = await reopened.answer('right', 'right', 'wrong').abort().save();
      expect(standing?.grade).toBe(1);
    },
  );

  it('keeps a goal that it had met', async () => {
    const { pupil, close, read } = await assignTetri(2);
    const game = await TetriGame.start(pupil);
    await game.answer('right', 'right', 'wrong').save();
    await close({ grading: { counted: 'latest' } });
    await game.answer('wrong').abort().save();
    expect(await read()).toMatchObject({ goal: { met: 1 }, standing: { grade: 1 } });
  });
});

it.each([
  [{ dueAt: '2027-03-02T10:00:00Z', lockAt: '2027-03-02T10:30:00+01:00' }, 'closes-before-due'],
  [{ dueAt: '2027-02-30T10:00:00Z' }, 'date-incomplete'],
  [{ lockAt: '0027-03-02T10:00:00Z' }, 'date-out-of-range'],
])('the dates %j are refused as %s', async (dates, cause) => {
  const course = newCourse(site.lms);
  await expect(course.assign({ dates })).rejects.toThrow(cause);
});
