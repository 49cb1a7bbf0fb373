import { type ReactNode, useState } from 'react';
import { usePlayer } from '@/components/player/player-context';
import type { AnswerMove, ShownQuestion } from '@/lib/games/quiz';
import { DigitEntry } from './digit-entry';
import { WrittenEntry } from './written-entry';

interface TimedTryProps {
  question: ShownQuestion;
  spoken: string;
  /** The wrong answer given at the try before. */
  missed: string | undefined;
  live: boolean;
  onAnswer(move: AnswerMove): void;
}

/** Times one try, from when it appears to its last key. A wait for more digits is no part of it. */
export function TimedTry({ question, spoken, missed, live, onAnswer }: TimedTryProps): ReactNode {
  const { now } = usePlayer();
  const [shownAt] = useState(now);
  const [keyTimes] = useState<number[]>([]);

  function send(typed: string, from: number, times: number[]): void {
    const [first = from, last = first] = [times[0], times[times.length - 1]];
    onAnswer({ type: 'answer', typed, firstKeyMs: first - from, lastKeyMs: last - from });
  }

  function answer(typed: string, correction = ''): void {
    if (keyTimes.length === 0) return;
    const ownKeys = Math.max(1, keyTimes.length - correction.length);
    send(typed, shownAt, keyTimes.slice(0, ownKeys));
    if (correction) send(correction, keyTimes[ownKeys - 1] ?? shownAt, keyTimes.slice(ownKeys));
  }

  const entry = { live, onKey: () => void keyTimes.push(now()), onAnswer: answer };
  return question.kind === 'arithmetic' ? (
    <DigitEntry {...entry} question={question} spoken={spoken} />
  ) : (
    <WrittenEntry {...entry} question={question} missed={missed} />
  );
}
