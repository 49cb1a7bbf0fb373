/** How a quiz treats its questions. It is stored with each round, under `quiz` in the settings. */
export interface QuizPolicy {
  /** A question closes after this many misses. Null is until it is right. */
  tries: number | null;
  /** After this many misses the answer is shown, for the pupil to type. Null is never. */
  revealAfter: number | null;
  /** Otherwise digits wait for Enter, so that nothing hints at the answer's length. */
  judgedAsTyped: boolean;
  /** For each try. What is typed by then counts, and a later key makes it a miss. */
  timeLimitMs: number | null;
  /** A question missed at its first try returns after each of these numbers of new questions. */
  returnsAfter: number[];
}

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
};

export function policyOf({ policy }: { policy?: Partial<QuizPolicy> }): QuizPolicy {
  return { ...CLASSIC, ...policy };
}
