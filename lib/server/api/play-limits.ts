import type { Context } from 'hono';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Refusal } from '@/lib/base/refusal';
import type { LaunchEnv } from './auth';

type Limit = <Reply>(
  context: Context<LaunchEnv>,
  amount: number,
  work: () => Promise<Reply>,
) => Promise<Reply>;

/**
 * Bounds what one person can have stored: a whole school shares one address. The player takes a
 * refusal as it takes a lost connection, so work beyond a limit is held back and not lost.
 */
function limitByPerson(points: number, what: string, minutes: number): Limit {
  const limiter = new RateLimiterMemory({ points, duration: minutes * 60 });
  return async (context, amount, work) => {
    if (amount === 0) return work();
    const { personId } = context.var.launch;
    try {
      await limiter.consume(personId, amount).catch(({ msBeforeNext }: RateLimiterRes) => {
        context.header('retry-after', String(Math.ceil(msBeforeNext / 1000)));
        const message = `One person can send at most ${points} ${what} in ${minutes} minutes.`;
        throw new Refusal(429, 'too-much-play', message);
      });
      return await work();
    } catch (error) {
      // Or a batch that is tried again all through an outage would use up the allowance.
      await limiter.reward(personId, amount);
      throw error;
    }
  };
}

// A child who answers every 3 seconds takes over four hours to build up such a backlog.
export const limitAnswers = limitByPerson(5000, 'answers', 60);
// A key held down in TETRI for the whole hour makes 72,000.
export const limitMoves = limitByPerson(100_000, 'moves', 60);
export const limitStarts = limitByPerson(500, 'starts of a round', 30);
export const limitPreferences = limitByPerson(500, 'changes of preference', 30);
