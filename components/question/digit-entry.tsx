import { type ReactNode, useEffect, useRef, useState } from 'react';
import { digitOf, isOnControl, useKeys, useLatest, useSteady } from '@/components/player/keys';
import { writeQuestion } from '@/lib/questions/arithmetic';
import { typingStage } from '@/lib/questions/arithmetic-typing';
import type { ArithmeticQuestion } from '@/lib/questions/question';
import { type EntryProps, useFocusWhen } from './answer-entry';
import { NumberPad } from './number-pad';

const WAIT_FOR_ANOTHER_DIGIT_MS = 1200;

export function DigitEntry({
  question,
  live,
  onKey,
  onAnswer,
  spoken,
}: EntryProps<ArithmeticQuestion> & { spoken: string }): ReactNode {
  const [typed, setTyped] = useState('');
  const input = useFocusWhen<HTMLInputElement>(live);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const answer = useLatest(onAnswer);
  useEffect(() => () => clearTimeout(timer.current), []);

  function change(digits: string): void {
    if (digits === typed) return;
    clearTimeout(timer.current);
    onKey();
    setTyped(digits);
    const stage = typingStage(question, digits);
    if (stage === 'complete') onAnswer(digits);
    if (stage === 'may-go-on')
      timer.current = setTimeout(() => answer.current(digits), WAIT_FOR_ANOTHER_DIGIT_MS);
  }

  const press = useSteady((key: string) => {
    if (!live) return;
    if (key === 'Backspace') change(typed.slice(0, -1));
    else if (key !== 'Enter') change(typed + key);
    else if (typed) onAnswer(typed);
  });

  useKeys(live, (event) => {
    const isEditing = event.key === 'Backspace' || (event.key === 'Enter' && !isOnControl(event));
    const key = isEditing ? event.key : digitOf(event);
    if (key && !event.repeat) press(key);
    // An arrow still held from steering would scroll the LMS.
    return key !== undefined || event.key.startsWith('Arrow');
  });

  const [before, after] = writeQuestion(question).split('?');
  return (
    <>
      <p className="sum">
        <span>{before}</span>
        <span className="blank">
          {typed === '' && (
            <span className="blinking" aria-hidden="true">
              ?
            </span>
          )}
          <input
            ref={input}
            aria-label={spoken}
            inputMode="none"
            autoComplete="off"
            disabled={!live}
            value={typed}
            onChange={({ currentTarget }) => {
              currentTarget.value = currentTarget.value.replace(/\D/g, '').slice(0, 4);
              change(currentTarget.value);
            }}
          />
        </span>
        <span>{after}</span>
      </p>
      {live && <NumberPad onKey={press} />}
    </>
  );
}
