import { describe, expect, it } from 'vitest';
import { MAX_ROUND_MOVES, type Opening, type OpenRound } from '@/lib/play/protocol';
import { mazeMoves } from '@/lib/practice-lms/made-up/maze-moves';
import { callApi, readApi } from '@/lib/practice-lms/visitor';
import { answerMove } from '../support/game-players';
import { newCourse, type Plan } from '../support/lms-course';
import { missing, playMaze } from '../support/lms-play';
import { useSite } from '../support/site';
import { longGame, TetriGame } from '../support/tetri-games';

const site = useSite();

async function assign(plan: Plan = { game: 'tetri', settings: { questionEvery: 1 } }) {
  const course = newCourse(site.lms);
  const link = await course.assign(plan);
  return { course, link, pupil: await course.launch(course.pupil, link) };
}

async function expectTooMuch(reply: Response, words: string): Promise<void> {
  expect(reply.status).toBe(429);
  expect(Number(reply.headers.get('retry-after'))).toBeGreaterThan(0);
  expect(await reply.json()).toEqual({
    code: 'too-much-play',
    message: expect.stringContaining(words),
  });
}

describe('one person', () => {
  const thousandMisses = Array.from({ length: 1000 }, () => answerMove('999'));

  it('is refused past 5,000 answers, on any launch, while a classmate plays on', async () => {
    const { course, link, pupil } = await assign();
    const game = await TetriGame.start(pupil);
    for (let batch = 0; batch < 5; batch++) await game.play(...thousandMisses).save();

    const relaunched = await TetriGame.start(await course.launch(course.pupil, link));
    await expectTooMuch(await relaunched.answer('right').send(), '5000 answers');
    const stored = 'SELECT FROM answers WHERE round_id = $1';
    expect(await site.server.sql(stored, [game.round.id])).toHaveLength(5000);
    const classmate = await TetriGame.start(await course.launch(course.pupils[1]!, link));
    expect((await classmate.answer('right').send()).status).toBe(200);
  });

  it('is not charged for batches that fail', async () => {
    const { pupil } = await assign();
    const game = await TetriGame.start(pupil);
    const batch = { from: 1, moves: thousandMisses.map((move) => ({ ...move, at: 0 })) };
    for (let attempt = 0; attempt < 6; attempt++) {
      const reply = await callApi(pupil, `/api/play/rounds/${game.round.id}/moves`, batch);
      expect(reply.status).toBe(409);
    }
    expect((await game.answer('right').send()).status).toBe(200);
  });

  it('is refused past 100,000 moves', async () => {
    const game = await TetriGame.start((await assign({ game: 'tetri' })).pupil);
    const steps = thousandMisses.map((_, at) => ({ type: at % 2 ? 'right' : 'left' }) as const);
    for (let batch = 0; batch < 100; batch++) await game.play(...steps).save();
    await expectTooMuch(await game.abort().send(), '100000 moves');
  });

  it.each([
    ['rounds', {}, '500 starts of a round'],
    ['preferences', { muted: true }, '500 changes of preference'],
  ])('is refused past 500 requests for %s', async (path, body, words) => {
    const { pupil } = await assign();
    for (let count = 0; count < 500; count++) await readApi(pupil, `/api/play/${path}`, body);
    await expectTooMuch(await callApi(pupil, `/api/play/${path}`, body), words);
  });
});

describe('a round that holds all the moves it may', () => {
  it.each(['abort', 'drop'] as const)('ends at the next, be it %s', async (type) => {
    const { pupil } = await assign({ game: 'tetri' });
    const game = await longGame(site.server, pupil, MAX_ROUND_MOVES);
    const { standing } = await game.play({ type }).save();
    expect(standing).toMatchObject({ roundsFinished: 1, bestScore: game.state.score });
    expect((await TetriGame.start(pupil)).round.moveCount).toBe(0);
  });

  it('keeps the batch that fills it, and takes no more', async () => {
    const { pupil } = await assign({ game: 'tetri' });
    const game = await longGame(site.server, pupil, MAX_ROUND_MOVES - 2);
    await game.answer('right').save();
    expect((await readApi<Opening>(pupil, '/api/play/opening')).standing.grade).toBeCloseTo(0.05);
    const reply = await game.abort().send();
    expect([reply.status, await reply.json()]).toMatchObject([413, { code: 'round-too-long' }]);
  });

  it('sets no best time in a maze, and makes way for another', async () => {
    const { pupil } = await assign({});
    const { id } = await readApi<OpenRound>(pupil, '/api/play/rounds', {});
    await site.server.sql('UPDATE rounds SET move_count = $2 WHERE id = $1', [id, MAX_ROUND_MOVES]);
    const round = await readApi<OpenRound>(pupil, '/api/play/rounds', {});
    const moves = mazeMoves(round, missing()).slice(0, 1);
    await readApi(pupil, `/api/play/rounds/${id}/moves`, { from: MAX_ROUND_MOVES, moves });
    expect((await readApi<Opening>(pupil, '/api/play/opening')).standing).toMatchObject({
      roundsFinished: 0,
      bestTimeMs: null,
    });
    expect((await playMaze(pupil)).standing?.grade).toBe(1);
  });
});
