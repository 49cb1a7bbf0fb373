import { OBJECT_RANGE } from '@/lib/games/maze/rules';
import type { PlacementSettings } from '@/lib/games/placement/state';
import { planRound } from '@/lib/progress/ladder/daily-round';
import { type Climber, firstPlace, knowledgeOf, type Place } from '@/lib/progress/ladder/place';
import type { Rung } from '@/lib/progress/ladder/rungs';
import { randomFraction, type RandomState } from '@/lib/questions/random';
import { LIMIT_MS, type Reply, type SimulatedPupil } from './simulated-pupil';
import { playCoached, playPlacement } from './simulated-rounds';

interface Programme {
  ladder: Rung[];
  ofYear: Rung[];
  placement: PlacementSettings;
}

export interface DailyPractice {
  /** Plays the next round, of which the first is the placement. Any other stops at `most` questions. */
  play: (now: number, most?: number) => Reply[];
  climber: Climber;
  place?: Place;
}

/** What the server does for one pupil, with no database and no teacher. They always choose the maze. */
export function dailyPractice(
  pupil: SimulatedPupil,
  { ladder, ofYear, placement }: Programme,
  random: RandomState,
): DailyPractice {
  const climber: Climber = { histories: pupil.histories, inferred: [], limitMs: LIMIT_MS };
  const practice: DailyPractice = {
    climber,
    play(now, most = Infinity) {
      if (!practice.place) {
        const { replies, inferred } = playPlacement(pupil, placement, `${randomFraction(random)}`);
        climber.inferred = inferred;
        climber.placedAt = now;
        practice.place = firstPlace(ladder, ofYear, knowledgeOf(climber));
        return replies;
      }
      const round = { count: OBJECT_RANGE.max, random, now };
      const { place, facts } = planRound(ladder, practice.place, climber, round);
      practice.place = place;
      return playCoached(pupil, facts, now, most);
    },
  };
  return practice;
}
