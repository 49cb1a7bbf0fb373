import type { z } from 'zod';
import type { quizPolicySchema } from './quiz-schema';

export type QuizPolicy = Required<z.infer<typeof quizPolicySchema>>;

export interface QuizSettings {
  quiz?: Partial<QuizPolicy>;
}

/** Stored rounds name only what differs from this, so none of it may ever change. */
const CLASSIC: QuizPolicy = {
  tries: null,
  revealAfter: 2,
  judgedAsTyped: true,
  timeLimitMs: null,
  returnsAfter: [],
  coach: false,
};

const COACHED: QuizPolicy = { ...CLASSIC, returnsAfter: [2, 5] };

export function policyOf({ policy }: { policy?: Partial<QuizPolicy> }): QuizPolicy {
  return { ...(policy?.coach ? COACHED : CLASSIC), ...policy };
}

/** Of any game's settings. */
export const hasCoach = (settings: unknown): boolean =>
  (settings as QuizSettings).quiz?.coach === true;

/** Off leaves no trace, so that such settings equal those of an activity that never had it. */
export function withCoach(settings: unknown, isOn: boolean): QuizSettings {
  const changed = { ...(settings as QuizSettings) };
  changed.quiz = { ...changed.quiz, coach: true };
  if (!isOn) delete changed.quiz.coach;
  if (Object.keys(changed.quiz).length === 0) delete changed.quiz;
  return changed;
}
