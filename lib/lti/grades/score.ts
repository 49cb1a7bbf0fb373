import { min } from 'date-fns';
import type { Delivery } from '@/lib/store/lti/deliveries';

/** Whole, because Moodle makes a broken column from a fraction. The LMS rescales to its own. */
export const SCORE_MAXIMUM = 100;

/** Always a full score: both Canvas and Moodle erase the grade on anything less. */
export function scoreOf({ sub, grade, earnedAt }: Delivery): object {
  const now = new Date();
  return {
    userId: sub,
    scoreGiven: Number((grade * SCORE_MAXIMUM).toFixed(6)),
    scoreMaximum: SCORE_MAXIMUM,
    activityProgress: 'Completed',
    gradingProgress: 'FullyGraded',
    submission: { submittedAt: min([earnedAt ?? now, now]).toISOString() },
    'https://canvas.instructure.com/lti/submission': { new_submission: false },
  };
}
