import { expect, it } from 'vitest';
import { liveStatus, troubleOf } from '@/components/reports/live/live-status';
import type { LiveRound } from '@/lib/store/reports/live';

/** `marks` are the latest tries, oldest first: x for a miss. */
function round(marks: string, changes: Partial<LiveRound>, secondsAgo = 5): LiveRound {
  return {
    ...{ activityId: '', title: '', number: 1, score: null, counts: {}, finished: false },
    ...{ asked: 8, rightFirstTry: 7, quietSeconds: 5 },
    latestAnswers: [...marks].map((mark) => ({
      ...{ prompt: '', typed: '', secondsAgo },
      correct: mark !== 'x',
    })),
    ...changes,
  };
}

it.each<[string, LiveRound, string | null]>([
  ['is missing now', round('ooxxx', {}), 'misses'],
  ['missed, and has done nothing since', round('ooxxx', { quietSeconds: 360 }, 360), 'stopped'],
  ['missed long ago, and has played on', round('oxxxo', {}, 360), null],
  ['ended a good round with a hard question', round('oxxxo', { finished: true }), null],
  [
    'finished 0 of 9',
    round('oxoxo', { finished: true, asked: 9, rightFirstTry: 0 }),
    'mostlyWrong',
  ],
  ['needs two tries at everything', round('oxoxo', { asked: 4, rightFirstTry: 0 }), 'mostlyWrong'],
  ['missed the first two', round('xoxo', { asked: 2, rightFirstTry: 0 }), null],
  ['misses in the placement', round('ooxxx', { game: 'placement' }), null],
  ['swaps x and y', round('', { counts: { likelySwaps: 3, ignoredClues: 4 } }), 'swaps'],
  ['guesses wildly', round('', { counts: { likelySwaps: 3, ignoredClues: 15 } }), null],
])('the live view on a pupil who %s', (_, shown, trouble) => {
  expect(troubleOf(shown)).toBe(trouble);
  expect(liveStatus(shown) === 'struggling').toBe(trouble !== null);
});

it('takes a pupil who has stopped with the day’s goal met as finished', () => {
  const statusOf = (changes: Partial<LiveRound>) => liveStatus(round('ooo', changes));
  expect(statusOf({ quietSeconds: 120 })).toBe('quiet');
  expect(statusOf({ quietSeconds: 120, isDayMet: true })).toBe('finished');
  expect(statusOf({ isDayMet: true })).toBe('playing');
});
