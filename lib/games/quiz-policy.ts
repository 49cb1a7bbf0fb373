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
