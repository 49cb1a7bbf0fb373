import type { z } from 'zod';
import { isTypable } from '@/lib/questions/arithmetic-typing';
import { judgeWritten, shownAnswer } from '@/lib/questions/judge';
import type { ArithmeticQuestion, Question, SealedQuestion } from '@/lib/questions/question';
import { skillOf } from '@/lib/questions/skills/registry';
import { type Answer, IllegalMove } from './game';
import { policyOf, type QuizPolicy, type QuizSettings } from './quiz-policy';
import type { answerMoveSchema } from './quiz-schema';

export type ShownQuestion = ArithmeticQuestion | SealedQuestion;

export type AnswerMove = z.infer<typeof answerMoveSchema>;

export interface OpenQuestion {
  index: number;
  try: number;
  /** The right answer, once the policy shows it. */
  revealed: string | null;
  /** A question that returns begins at try 2, so that no figure of first tries counts it. */
  isReturn?: true;
}

/** The part of a game's state that asks and judges questions. */
export interface Quiz {
  /** Written questions are sealed in a browser's copy. */
  deck: (Question | SealedQuestion)[];
  open: OpenQuestion | null;
  /** How the latest try went. It names the question only if that was a return. */
  verdict: { correct: boolean; typed: string; feedback: string | null; index?: number } | null;
  asked: number;
  rightFirstTry: number;
  policy?: Partial<QuizPolicy>;
  /** Each missed question is due once `asked` reaches its `at`. Absent until there is one. */
  returns?: { waiting: { index: number; at: number }[]; asked: number };
}

const MAX_TRIES = 999;

export function startQuiz(deck: Question[], { quiz: policy }: QuizSettings): Quiz {
  return { deck, open: null, verdict: null, asked: 0, rightFirstTry: 0, ...(policy && { policy }) };
}

/** Of any game's state. A game that asks nothing has none. */
export const quizOf = (state: unknown): Quiz | undefined => (state as { quiz?: Quiz }).quiz;

export function ask(quiz: Quiz, index: number): Quiz {
  return { ...quiz, open: { index, try: 1, revealed: null }, verdict: null };
}

/** Opens a missed question whose turn has come, if there is one. The game chooses the moment. */
export function askReturn(quiz: Quiz): Quiz | undefined {
  const { waiting = [], asked = 0 } = quiz.returns ?? {};
  const due = waiting.find(({ at }) => at <= quiz.asked);
  if (!due) return undefined;
  return {
    ...quiz,
    open: { index: due.index, try: 2, revealed: null, isReturn: true },
    verdict: null,
    returns: { waiting: waiting.filter((each) => each !== due), asked: asked + 1 },
  };
}

/** How many questions have closed, counting each return. */
export function closedCount({ asked, open, returns }: Quiz): number {
  return asked + (returns?.asked ?? 0) - Number(open !== null && open.try > 1);
}

export function shownQuestion(question: Question | SealedQuestion): ShownQuestion {
  if (question.kind === 'arithmetic' || question.kind === 'sealed') return question;
  return {
    kind: 'sealed',
    input: question.kind,
    prompt: question.prompt,
    object: question.object,
    pictureId: question.pictureId ?? null,
    choices: question.kind === 'choice' ? question.choices.map((choice) => choice.text) : [],
    ...(question.decimalMark && { decimalMark: question.decimalMark }),
  };
}

export function viewQuiz(quiz: Quiz): Quiz {
  const { deck, open, verdict, asked, rightFirstTry, policy, returns } = quiz;
  const shown = { deck: deck.map(shownQuestion), open, verdict, asked, rightFirstTry };
  return { ...shown, ...(policy && { policy }), ...(returns && { returns }) };
}

/** Whether the open question's answer key is the server's secret. */
export function isSealed({ deck, open }: Quiz): boolean {
  return open !== null && deck[open.index]?.kind !== 'arithmetic';
}

export function expectedAnswer(question: Question): string {
  return question.kind === 'arithmetic'
    ? skillOf(question).answer(question)
    : shownAnswer(question);
}

function judge(question: Question, move: AnswerMove, { timeLimitMs }: QuizPolicy): boolean {
  const { typed, firstKeyMs, lastKeyMs } = move;
  const timeLeftMs = (timeLimitMs ?? Infinity) - lastKeyMs;
  if (firstKeyMs > lastKeyMs) throw new IllegalMove('The first key is timed after the last.');
  if (typed === '' && timeLeftMs > 0) throw new IllegalMove('The answer is empty.');
  if (typed === '') return false;
  if (question.kind !== 'arithmetic') return timeLeftMs >= 0 && judgeWritten(question, typed);
  if (!isTypable(question, typed)) throw new IllegalMove('The answer must be one to four digits.');
  return timeLeftMs >= 0 && skillOf(question).judge(question, typed);
}

function withReturns(quiz: Quiz, index: number): Quiz {
  const added = policyOf(quiz).returnsAfter.map((count) => ({ index, at: quiz.asked + count }));
  if (added.length === 0) return quiz;
  const { waiting = [], asked = 0 } = quiz.returns ?? {};
  return { ...quiz, returns: { waiting: [...waiting, ...added], asked } };
}

/** A right answer closes the question. A wrong one leaves it open while the policy allows a try. */
export function answerQuestion(quiz: Quiz, move: AnswerMove): { quiz: Quiz; answer: Answer } {
  const { open } = quiz;
  const question = open && quiz.deck[open.index];
  if (!open || !question || question.kind === 'sealed') {
    throw new IllegalMove('No question is open.');
  }
  const { typed, firstKeyMs, lastKeyMs } = move;
  const policy = policyOf(quiz);
  const correct = judge(question, move, policy);
  const isFirstTry = open.try === 1;
  const triesUsed = open.isReturn ? open.try - 1 : open.try;
  const closes = correct || triesUsed === policy.tries;
  const reveals = !closes && triesUsed >= (policy.revealAfter ?? Infinity);
  // Feedback often names the answer, so it waits until that is no secret.
  const feedback =
    (correct || reveals) && 'feedback' in question ? (question.feedback ?? null) : null;
  const revealed = reveals ? expectedAnswer(question) : null;
  const next: Quiz = {
    ...quiz,
    open: closes ? null : { ...open, try: Math.min(open.try + 1, MAX_TRIES), revealed },
    verdict: { correct, typed, feedback, ...(open.isReturn && { index: open.index }) },
    asked: quiz.asked + Number(isFirstTry),
    rightFirstTry: quiz.rightFirstTry + Number(isFirstTry && correct),
  };
  return {
    quiz: isFirstTry && !correct ? withReturns(next, open.index) : next,
    answer: { question, typed, try: open.try, correct, firstKeyMs, lastKeyMs },
  };
}
