import { isTypable } from '@/lib/questions/arithmetic-typing';
import { judgeWritten, shownAnswer } from '@/lib/questions/judge';
import type { ArithmeticQuestion, Question, SealedQuestion } from '@/lib/questions/question';
import { skillOf } from '@/lib/questions/skills/registry';
import { type Answer, IllegalMove } from './game';

export type ShownQuestion = ArithmeticQuestion | SealedQuestion;

export interface AnswerMove {
  type: 'answer';
  typed: string;
  /** Both count from when this try began, so steering never counts as thinking. */
  firstKeyMs: number;
  lastKeyMs: number;
}

export interface OpenQuestion {
  index: number;
  try: number;
  /** The right answer, once it has been missed twice. */
  revealed: string | null;
}

/** The part of a game's state that asks and judges questions. */
export interface Quiz {
  /** Written questions are sealed in a browser's copy. */
  deck: (Question | SealedQuestion)[];
  open: OpenQuestion | null;
  /** How the latest try went. */
  verdict: { correct: boolean; typed: string; feedback: string | null } | null;
  asked: number;
  rightFirstTry: number;
}

const MISSES_BEFORE_REVEAL = 2;
const MAX_TRIES = 999;

export function startQuiz(deck: Question[]): Quiz {
  return { deck, open: null, verdict: null, asked: 0, rightFirstTry: 0 };
}

/** Of any game's state. A game that asks nothing has none. */
export const quizOf = (state: unknown): Quiz | undefined => (state as { quiz?: Quiz }).quiz;

export function ask(quiz: Quiz, index: number): Quiz {
  return { ...quiz, open: { index, try: 1, revealed: null }, verdict: null };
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

export function viewQuiz({ deck, open, verdict, asked, rightFirstTry }: Quiz): Quiz {
  return { deck: deck.map(shownQuestion), open, verdict, asked, rightFirstTry };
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

function judge(question: Question, typed: string): boolean {
  if (question.kind !== 'arithmetic') return judgeWritten(question, typed);
  if (!isTypable(question, typed)) throw new IllegalMove('The answer must be one to four digits.');
  return skillOf(question).judge(question, typed);
}

/** A right answer closes the question; a wrong one leaves it open for another try. */
export function answerQuestion(quiz: Quiz, move: AnswerMove): { quiz: Quiz; answer: Answer } {
  const { open } = quiz;
  const question = open && quiz.deck[open.index];
  if (!open || !question || question.kind === 'sealed') {
    throw new IllegalMove('No question is open.');
  }
  const { typed, firstKeyMs, lastKeyMs } = move;
  if (firstKeyMs > lastKeyMs) throw new IllegalMove('The first key is timed after the last.');

  const correct = judge(question, typed);
  const isFirstTry = open.try === 1;
  const reveals = open.try >= MISSES_BEFORE_REVEAL;
  // Feedback often names the answer, so it waits until that is no secret.
  const feedback = (correct || reveals) && 'feedback' in question ? question.feedback : undefined;
  const nextTry = {
    index: open.index,
    try: Math.min(open.try + 1, MAX_TRIES),
    revealed: reveals ? expectedAnswer(question) : null,
  };
  return {
    quiz: {
      deck: quiz.deck,
      open: correct ? null : nextTry,
      verdict: { correct, typed, feedback: feedback ?? null },
      asked: quiz.asked + Number(isFirstTry),
      rightFirstTry: quiz.rightFirstTry + Number(isFirstTry && correct),
    },
    answer: { question, typed, try: open.try, correct, firstKeyMs, lastKeyMs },
  };
}
