import type { Question } from '@/lib/questions/question';
import type { Timed } from './game';
import { answerQuestion, type AnswerMove, ask, type Quiz, startQuiz } from './quiz';
import { askReturn } from './returns';

// A few coached questions with no game around them. Nothing of it is stored.

export const startRun = (deck: Question[]): Quiz =>
  ask(startQuiz(deck, { quiz: { coach: true } }), 0);

export const answerInRun = (quiz: Quiz, move: Timed<AnswerMove>): Quiz =>
  answerQuestion(quiz, move).quiz;

/** Opens the next question, or gives nothing when the run is over. */
export function nextInRun(quiz: Quiz): Quiz | undefined {
  const isEnding = quiz.asked >= quiz.deck.length;
  return askReturn(quiz, isEnding) ?? (isEnding ? undefined : ask(quiz, quiz.asked));
}
