import { halvingGuess } from './halving';
import type { HurkleMove, HurkleState } from './rules';

/** The next move of a player who always halves. It needs only what a browser can see. */
export function halvingMove({ settings, hunt }: HurkleState): HurkleMove {
  if (hunt.place) return { type: 'next-hunt' };
  return { type: 'guess', ...halvingGuess(settings, hunt.guesses) };
}
