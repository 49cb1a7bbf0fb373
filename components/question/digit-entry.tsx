import { type CSSProperties, type ReactNode, useEffect, useRef, useState } from 'react';
import { digitOf, isOnControl, useKeys, useSteady, useWindowEvent } from '@/components/player/keys';
import {
  correctionIn,
  digitWaitMs,
  isTypable,
  MAX_DIGITS,
  typingStage,
} from '@/lib/questions/arithmetic-typing';
import type { ArithmeticQuestion } from '@/lib/questions/question';
import { show, skillOf } from '@/lib/questions/skills/registry';
import { type EntryProps, useFocusWhen } from './answer-entry';
import { NumberPad } from './number-pad';

interface DigitEntryProps extends EntryProps<ArithmeticQuestion> {
  spoken: string;
  judgedAsTyped: boolean;
  /** It is not live, but the pad keeps its place. */
  isHeld?: boolean;
}

export function DigitEntry({
  question,
  live,
  onKey,
  onAnswer,
  spoken,
  judgedAsTyped,
  isHeld,
}: DigitEntryProps): ReactNode {
  const { keys } = skillOf(question);
  const [typed, setTyped] = useState('');
  const input = useFocusWhen<HTMLInputElement>(live);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const lastKeyAt = useRef<number>(undefined);
  const answer = useSteady((digits: string, correction?: string) =>
    onAnswer(digits.slice(0, MAX_DIGITS), correction),
  );
  useEffect(() => () => clearTimeout(timer.current), []);

  const mayGoOn = judgedAsTyped && typingStage(question, typed) === 'may-go-on';
  // A reload during the wait for another digit must not lose the miss.
  const judgeNow = (): unknown => mayGoOn && answer(typed);
  useWindowEvent('beforeunload', judgeNow);
  useWindowEvent('pagehide', judgeNow);

  function change(digits: string): void {
    if (digits === typed) return;
    clearTimeout(timer.current);
    // That no cheer came has given the verdict away, so erasing it would be a free try.
    const isMissed = typed.length > 1 && mayGoOn;
    if (isMissed && !digits.startsWith(typed)) return answer(typed);

    const shown = digits.slice(0, MAX_DIGITS);
    onKey(shown);
    if (!judgedAsTyped) return setTyped(shown);
    setTyped(digits);
    const at = performance.now();
    const waitMs = digitWaitMs(at - (lastKeyAt.current ?? at));
    lastKeyAt.current = at;
    const stage = typingStage(question, digits);
    const correction = correctionIn(question, digits);
    if (stage === 'complete') answer(digits);
    else if (correction) answer(digits.slice(0, -correction.length), correction);
    else if (stage === 'may-go-on') timer.current = setTimeout(answer, waitMs, digits);
  }

  const press = useSteady((key: string) => {
    if (!live) return;
    if (key === 'Backspace') change(typed.slice(0, -1));
    else if (key !== 'Enter') change(typed + key);
    else if (typed) answer(typed);
  });

  useKeys(live, (event) => {
    const isEditing = event.key === 'Backspace' || (event.key === 'Enter' && !isOnControl(event));
    const key = isEditing ? event.key : (digitOf(event) ?? keys.find((each) => each === event.key));
    if (key && !event.repeat) press(key);
    // An arrow still held from steering would scroll the LMS.
    return key !== undefined || event.key.startsWith('Arrow');
  });

  const [before = '', after = ''] = show(question).text.split('?');
  return (
    <>
      <p className="sum" style={{ '--letters': before.length + after.length } as CSSProperties}>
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
            value={typed.slice(0, MAX_DIGITS)}
            className={typed.length >= MAX_DIGITS ? 'full' : undefined}
            onChange={({ currentTarget }) => {
              const typable = [...currentTarget.value].filter((key) => isTypable(question, key));
              currentTarget.value = typable.slice(0, MAX_DIGITS).join('');
              change(currentTarget.value);
            }}
          />
        </span>
        <span>{after}</span>
      </p>
      {(live || isHeld) && <NumberPad extraKeys={keys} isDisabled={isHeld} onKey={press} />}
    </>
  );
}
