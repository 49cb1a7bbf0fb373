import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { RoundSession, SEND_AFTER_MS } from '@/components/player/round-session';

vi.mock('@/components/launch/page-token', () => ({ pageToken: () => '' }));

const LATENCY_MS = 300;
const ANSWER = { type: 'answer' };
const WALK = { type: 'walk' };
const rules = {
  needsServer: () => false,
  step: (state, { type }) => ({ state, answer: type === 'answer' ? {} : undefined }),
  outcome: () => ({ finished: false }),
};

/** The types of the moves in each request. */
let batches: string[][];

beforeEach(() => {
  batches = [];
  vi.useFakeTimers();
  vi.stubGlobal('history', { state: null, replaceState: () => undefined });
  vi.stubGlobal('fetch', async (_: string, { body }: { body: string }) => {
    const { from, moves } = JSON.parse(body);
    batches.push(moves.map(({ type }) => type));
    await new Promise((resolve) => setTimeout(resolve, LATENCY_MS));
    return Response.json({ moveCount: from + moves.length });
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it.each([
  ['after the reply', 3 * LATENCY_MS],
  ['before the reply', 0],
])(
  'sends no empty batch, which is refused, when a step is taken during a save and an answer follows %s',
  async (_, walkingMs) => {
    const session = new RoundSession(rules, { id: 'round', state: {}, moveCount: 0, elapsedMs: 0 });
    session.play(ANSWER);
    await vi.advanceTimersByTimeAsync(LATENCY_MS / 3);
    session.play(WALK);
    await vi.advanceTimersByTimeAsync(walkingMs);
    session.play(ANSWER);
    await vi.advanceTimersByTimeAsync(2 * SEND_AFTER_MS);
    expect(batches).toEqual([['answer'], ['walk', 'answer']]);

    session.play(WALK);
    await vi.advanceTimersByTimeAsync(2 * SEND_AFTER_MS);
    expect(batches.slice(2)).toEqual([['walk']]);
  },
);
