import { randomInteger, type RandomState, seedRandom } from '@/lib/questions/random';
import { type Answer, IllegalMove, type Rules, type Step, type Timed } from '../game';
import {
  answerQuestion,
  type AnswerMove,
  type Quiz,
  quizOutcome,
  startQuiz,
  viewQuiz,
} from '../quiz';
import { isGuessing, NO_WORK, THOUGHT_MS } from '../work';
import { nextCell } from './choice';
import { inferKnown } from './inference';
import { markOf, typingAllowanceMs } from './marks';
import {
  type CopyMove,
  isForYoungest,
  type PassMove,
  type PlacementMove,
  type PlacementSettings,
  type PlacementState,
  WARM_UP_NUMBERS,
} from './state';
import { sumOf } from './syllabus';
import { factsOfSyllabus } from './traits';

type Answered = { quiz: Quiz; answer: Answer };

/** No question takes more of the allowed time than this, so a break does not end the round. */
const LONGEST_CHARGED_MS = 15_000;
/** A child can see that they don't know a fact sooner than they could think about it. */
const GLANCE_MS = 1000;
/** An honest round counts as this much work at least, or knowing the facts would lengthen the day. */
export const WORTH_MS = 210_000;
const MOST_UNEARNED_SHARE = 0.25;
/** The questions ease after three misses, so nearly all wrong is rubbish, however slowly typed. */
const MOST_MISSED_SHARE = 0.75;

export const isWarmingUp = ({ warmUp }: PlacementState): boolean =>
  warmUp.firstKeyMs.length < warmUp.numbers.length;

/** From 0 to 1, by questions or by time, whichever will end the round first. */
export function shareDone({ settings, clues, usedMs, finished }: PlacementState): number {
  if (finished) return 1;
  return Math.max(clues.length / settings.questions, usedMs / (settings.allowedMs ?? Infinity));
}

function askNext(state: PlacementState): PlacementState {
  const cells = factsOfSyllabus(state.settings.syllabus);
  const random: RandomState = [...state.random];
  const cell = shareDone(state) < 1 ? nextCell(state.settings, state.clues, random) : null;
  const fact = cells[cell ?? -1];
  if (!fact) return { ...state, cell: null, finished: true };
  const open = { index: 0, try: 1, revealed: null };
  return {
    ...state,
    random,
    cell,
    quiz: { ...state.quiz, deck: [sumOf(fact)], open, verdict: null },
  };
}

function copy(state: PlacementState, { firstKeyMs, at }: Timed<CopyMove>): PlacementState {
  if (!isWarmingUp(state)) throw new IllegalMove('The warm-up is over.');
  const warmUp = { ...state.warmUp, firstKeyMs: [...state.warmUp.firstKeyMs, firstKeyMs] };
  const next = { ...state, warmUp, quiz: { ...state.quiz, work: { ...NO_WORK, lastAt: at } } };
  return isWarmingUp(next) ? next : askNext(next);
}

/** To the quiz, a pass is a time limit that the pupil calls. It is stored as no answer. */
function pass(quiz: Quiz, { afterMs, at }: Timed<PassMove>): Answered {
  const ms = afterMs < GLANCE_MS ? afterMs : Math.max(afterMs, THOUGHT_MS);
  const passed = answerQuestion(
    { ...quiz, policy: { ...quiz.policy, timeLimitMs: ms } },
    { type: 'answer', typed: '', firstKeyMs: ms, lastKeyMs: ms, at },
  );
  return {
    quiz: { ...passed.quiz, policy: quiz.policy },
    answer: { ...passed.answer, firstKeyMs: afterMs, lastKeyMs: afterMs },
  };
}

const isGuessedThrough = ({ asked, work = NO_WORK }: Quiz): boolean =>
  work.unearned > asked * MOST_UNEARNED_SHARE;

/** Such a round places nobody, and so makes no progress. */
export const isVoid = ({ settings, quiz }: Pick<PlacementState, 'settings' | 'quiz'>): boolean =>
  settings.mayBeVoid === true && isGuessedThrough(quiz);

function withFullWorth(state: PlacementState, answer: Answer): Step<PlacementState> {
  const { asked, work = NO_WORK } = state.quiz;
  const missed = state.clues.filter(([, mark]) => mark === 'missed').length;
  if (isGuessedThrough(state.quiz) || missed > asked * MOST_MISSED_SHARE) return { state, answer };
  const ms = Math.max(work.ms, WORTH_MS);
  return {
    state: { ...state, quiz: { ...state.quiz, work: { ...work, ms } } },
    answer: { ...answer, workMs: (answer.workMs ?? 0) + ms - work.ms },
  };
}

function respond(state: PlacementState, move: Timed<AnswerMove | PassMove>): Step<PlacementState> {
  if (state.cell === null) throw new IllegalMove('No question is open.');
  const { quiz, answer } =
    move.type === 'pass' ? pass(state.quiz, move) : answerQuestion(state.quiz, move);
  const before = state.quiz.work ?? NO_WORK;
  const spentMs = Math.min(move.at - before.lastAt, LONGEST_CHARGED_MS);
  const next = askNext({
    ...state,
    quiz,
    clues: [...state.clues, [state.cell, markOf(state, answer, isGuessing(before))]],
    usedMs: state.usedMs + Math.max(0, spentMs - typingAllowanceMs(state)),
  });
  // In the pupil's history, guesses would hold them years too low. So they are no first tries.
  const isGuess = (quiz.work?.unearned ?? 0) > before.unearned && answer.firstKeyMs < THOUGHT_MS;
  const stored = isGuess ? { ...answer, try: 2 } : answer;
  return next.finished ? withFullWorth(next, stored) : { state: next, answer: stored };
}

/** The first is a single digit, and so are all for the youngest. */
function warmUpNumbers(random: RandomState, settings: PlacementSettings): number[] {
  return Array.from({ length: WARM_UP_NUMBERS }, (_, place) =>
    place === 0 || isForYoungest(settings)
      ? 2 * place + randomInteger(random, 2, 3)
      : 30 * place + randomInteger(random, -18, 8),
  );
}

export const placementRules: Rules<PlacementSettings, PlacementMove, PlacementState> = {
  start(settings, seed) {
    const random = seedRandom(seed);
    const warmUp = { numbers: warmUpNumbers(random, settings), firstKeyMs: [] };
    const quiz = startQuiz([], { quiz: { tries: 1 } });
    return { settings, random, warmUp, clues: [], cell: null, usedMs: 0, finished: false, quiz };
  },

  step: (state, move) =>
    move.type === 'copy' ? { state: copy(state, move) } : respond(state, move),

  needsServer: () => false,

  view: ({ settings, random, warmUp, clues, cell, usedMs, finished, quiz }) => ({
    ...{ settings, random, warmUp, clues, cell, usedMs, finished },
    quiz: viewQuiz(quiz),
  }),

  outcome: ({ settings, clues, finished, quiz }) => ({
    ...quizOutcome(quiz),
    finished,
    progress: Number(finished && !isVoid({ settings, quiz })),
    carriesOver: false,
    score: null,
    counts: {},
    ...(finished &&
      !isVoid({ settings, quiz }) && { inferred: inferKnown(settings.syllabus, clues) }),
  }),
};
