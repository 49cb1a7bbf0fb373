import { describe, expect, it } from 'vitest';
import type { TetriState } from '@/lib/games/tetri/state';
import type { Opening, OpenRound, Receipt } from '@/lib/play/protocol';
import { mazeMoves } from '@/lib/practice-lms/made-up/maze-moves';
import type { Answerer } from '@/lib/practice-lms/made-up/play-out';
import { readApi } from '@/lib/practice-lms/visitor';
import { seedRandom } from '@/lib/questions/random';
import { expectedNumber } from '@/lib/questions/skills/operations/sum';
import { answerMove } from '../support/game-players';
import { newCourse, type Plan } from '../support/lms-course';
import { missing } from '../support/lms-play';
import { useSite } from '../support/site';
import { TetriGame } from '../support/tetri-games';
import { struggler, typing } from '../support/workers';

const site = useSite();

async function assign(plan: Plan) {
  const course = newCourse(site.lms);
  const link = await course.assign(plan);
  const pupil = await course.launch(course.pupil, link);
  return { course, link, pupil, read: () => readApi<Opening>(pupil, '/api/play/opening') };
}

const assignTetri = (kind: string, amount: number, grading: Plan['grading'] = {}) =>
  assign({
    game: 'tetri',
    classSeed: '7',
    settings: { questionEvery: 1, goal: { kind, amount } },
    grading,
  });

describe('a grade for finishing', () => {
  it.each([true, false])('is for real work alone, with the coach %s', async (coach) => {
    const grading = { measure: 'completion' } as const;
    const { course, link } = await assign({
      settings: { quiz: { coach } },
      grading,
      classSeed: '7',
    });
    const honest = course.enrol();
    await course.play(honest, link, { answer: struggler(seedRandom('1')) });
    // Two wild guesses, and then the answer that was given.
    let tries = 0;
    const answer: Answerer = (question) =>
      typing(++tries % 3 ? 999 : expectedNumber(question), 300);
    const mashed = await course.play(course.pupil, link, { answer });
    expect(mashed.standing?.latest).toMatchObject({ asked: 9, unearned: 9 });
    await expect.poll(() => course.grade(honest, link)).toBe(1);
    await expect.poll(() => course.grade(course.pupil, link)).toBe(0);
  });

  it('loses the guesses before the goal, and none after it, however they are sent', async () => {
    const { pupil } = await assignTetri('questions', 4, { measure: 'completion' });
    const game = await TetriGame.start(pupil);
    const guessThrough = () =>
      game
        .playUntil(({ quiz }) => quiz.open !== null)
        .play(answerMove('999'), answerMove('999'))
        .answer('right');
    guessThrough().answer('right', 'right', 'right');
    expect((await guessThrough().save()).standing?.grade).toBe(0.75);
    expect((await guessThrough().abort().save()).standing?.grade).toBe(0.75);
  });
});

describe('play after the goal', () => {
  it.each<[string, number, (state: TetriState) => boolean]>([
    ['questions', 3, ({ quiz }) => quiz.asked === 3],
    ['lines', 2, ({ lines }) => lines >= 2],
    ['score', 5, ({ score }) => score >= 5],
    ['level', 1, ({ level }) => level === 2],
  ])('costs nothing, with a goal of %s', async (kind, amount, isMet) => {
    const { course, link, pupil } = await assignTetri(kind, amount);
    const game = await TetriGame.start(pupil);
    await game.playUntil(isMet).answer('wrong').save();
    const { standing } = await game.answer('wrong').abort().save();
    expect(standing?.grade).toBe(1);
    await expect.poll(() => course.grade(course.pupil, link)).toBe(1);
    const stored = 'SELECT FROM answers WHERE round_id = $1 AND NOT correct';
    expect(await site.server.sql(stored, [game.round.id])).toHaveLength(2);
  });

  it.each(['accuracy', 'speed'] as const)(
    'begins where games add up to the goal, graded on %s',
    async (measure) => {
      const { pupil } = await assignTetri('questions', 4, { measure });
      await (await TetriGame.start(pupil)).answer('right', 'right').abort().save();
      const second = await TetriGame.start(pupil);
      const { standing } = await second.answer('right', 'wrong', 'wrong', 'right').abort().save();
      expect(standing).toMatchObject({ grade: 0.75, latest: { asked: 4, credited: 3 } });
    },
  );

  it('keeps the grade of a game that an earlier release left past its goal', async () => {
    const { pupil } = await assignTetri('questions', 2);
    const game = await TetriGame.start(pupil);
    await game.answer('right', 'right', 'right', 'wrong').save();
    await site.server.sql('UPDATE rounds SET graded_moves = NULL WHERE id = $1', [game.round.id]);
    await site.server.restart();
    expect((await game.answer('wrong').abort().save()).standing?.grade).toBe(0.75);
  });
});

describe('what the player is told', () => {
  it('counts toward the next required round as the grade does', async () => {
    const { pupil, read } = await assignTetri('questions', 4, { requiredRounds: 2 });
    for (const answers of [3, 3, 1]) {
      const game = await TetriGame.start(pupil);
      await game
        .answer(...Array<'right'>(answers).fill('right'))
        .abort()
        .save();
    }
    const goal = { met: 1, carried: 0.25 };
    expect(await read()).toMatchObject({ goal, standing: { grade: 0.625 } });
    expect((await TetriGame.start(pupil)).round).toMatchObject({ goal });
  });

  it('gives the grade again for a batch whose reply was lost', async () => {
    const { pupil } = await assignTetri('questions', 4);
    const { round } = await TetriGame.start(pupil);
    const batch = { from: 0, moves: [{ ...answerMove('999'), at: 200 }] };
    const send = () => readApi<Receipt>(pupil, `/api/play/rounds/${round.id}/moves`, batch);
    await send();
    expect((await send()).standing).toMatchObject({ grade: 0, latest: { asked: 1 } });
  });

  it('names the pupil, and the time limit with their extra time', async () => {
    const { course, pupil, read } = await assign({
      grading: { measure: 'speed', limitSeconds: 3 },
    });
    const allow = (timeFactor: number | null) =>
      site.server.sql(
        'UPDATE courses SET accommodations = $1 WHERE id = (SELECT course_id FROM contexts WHERE context_id = $2)',
        [{ timeFactor }, course.record.id],
      );
    await allow(null);
    expect((await read()).standing.rule?.limitSeconds).toBeNull();
    await allow(1.5);
    expect(await read()).toMatchObject({
      name: 'Pat Pupil',
      standing: { rule: { limitSeconds: 4.5 } },
    });

    const round = await readApi<OpenRound>(pupil, '/api/play/rounds', {});
    const batch = { from: 0, moves: mazeMoves(round, missing({ misses: 1, answerMs: 4500 })) };
    const receipt = await readApi<Receipt>(pupil, `/api/play/rounds/${round.id}/moves`, batch);
    expect(receipt.standing).toMatchObject({ grade: 8 / 9, latest: { asked: 9, credited: 8 } });
  });
});
