import { expect, test } from 'vitest';
import { routeToNearestObject } from '@/lib/games/maze/routes';
import type { MazeState } from '@/lib/games/maze/rules';
import type { OpenRound } from '@/lib/play/protocol';
import { callApi, readApi } from '@/lib/practice-lms/visitor';
import { newCourse, type Plan, type TestCourse } from '../support/lms-course';
import { makeSet, numberedWords } from '../support/sets';
import { useSite } from '../support/site';

const site = useSite();

/** The different replies to batches that between them hold the right try and wrong ones. */
async function repliesTo(course: TestCourse, plan: Plan, batches: (state: never) => object[][]) {
  const pupil = await course.launch(course.pupil, await course.assign(plan));
  const round = await readApi<OpenRound>(pupil, '/api/play/rounds', {});
  const replies = new Set<string>();
  for (const batch of batches(round.state as never)) {
    const moves = batch.map((move) => ({ ...move, at: 0 }));
    const reply = await callApi(pupil, `/api/play/rounds/${round.id}/moves`, { from: 0, moves });
    replies.add(`${reply.status} ${await reply.text()}`);
  }
  return [...replies];
}

const ONE_REFUSAL = [expect.stringMatching(/^422 .*ends its batch/)];

test.each([1, 2])(
  'a move after a guess tells nothing of the hiding place, in %d hunts',
  async (hunts) => {
    const everyGuess = Array.from({ length: 16 }, (_, cell) => [
      { type: 'guess', x: cell % 4, y: Math.floor(cell / 4) },
      { type: 'next-hunt' },
    ]);
    const plan = { game: 'hurkle' as const, settings: { side: 4, hunts } };
    expect(await repliesTo(newCourse(site.lms), plan, () => everyGuess)).toEqual(ONE_REFUSAL);
  },
);

test('a move after a written answer tells nothing of whether it was right', async () => {
  const course = newCourse(site.lms);
  const { setId } = await makeSet(await course.launch(course.teacher, 'picker'), numberedWords(3));
  const everyAnswer = (state: MazeState) =>
    [0, 1, 2].map((word) => [
      ...routeToNearestObject(state),
      { type: 'answer', typed: `secret ${word}`, firstKeyMs: 0, lastKeyMs: 0 },
      { type: 'walk', direction: 'up' },
    ]);
  const plan = { source: { kind: 'set' as const, setId } };
  expect(await repliesTo(course, plan, everyAnswer)).toEqual(ONE_REFUSAL);
});
