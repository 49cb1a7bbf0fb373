import { type FormEvent, type ReactNode, useId } from 'react';
import { useTranslations } from 'use-intl';
import { pictureUrl } from '@/components/ui/api';
import { digitOf, isOnControl, useKeys } from '@/components/player/keys';
import { MAX_TYPED_LENGTH, type SealedQuestion } from '@/lib/questions/question';
import { type EntryProps, useFocusWhen } from './answer-entry';

type WrittenEntryProps = EntryProps<SealedQuestion> & { promptId: string };

function TypedEntry({ live, onKey, onAnswer, promptId }: WrittenEntryProps): ReactNode {
  const t = useTranslations('question');
  const input = useFocusWhen<HTMLInputElement>(live);
  // After a tap beside the question, typing still goes to the answer.
  useKeys(live, (event) => {
    const isTyping = /^(\S|Dead|Backspace)$/.test(event.key);
    if (isTyping || (event.key === 'Enter' && !isOnControl(event))) input.current?.focus();
    return false;
  });
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    const typed = input.current?.value.replace(/[\0\p{Surrogate}]/gu, '').trim();
    if (live && typed) onAnswer(typed);
  };
  return (
    <form className="typed-entry" onSubmit={submit}>
      <input
        ref={input}
        aria-label={t('yourAnswer')}
        aria-describedby={promptId}
        maxLength={MAX_TYPED_LENGTH}
        readOnly={!live}
        autoComplete="off"
        autoCorrect="off"
        autoCapitalize="none"
        spellCheck={false}
        onInput={onKey}
        // E, S, D or X may still be held down from steering.
        onKeyDown={(event) => event.repeat && event.key.length === 1 && event.preventDefault()}
      />
      <button className="button primary" disabled={!live}>
        {t('check')}
      </button>
    </form>
  );
}

function ChoiceEntry({ question, live, onKey, onAnswer }: WrittenEntryProps): ReactNode {
  const t = useTranslations('question');
  const isTrueOrFalse = question.input === 'true-false';
  const choices = isTrueOrFalse ? ['true', 'false'] : question.choices;
  const choose = (choice: string): void => {
    onKey();
    onAnswer(choice);
  };
  // Numbered keys would mislead where the choices are themselves numbers.
  const hasKeys = choices.length <= 9 && !choices.some((choice) => /^\W?\d/.test(choice));
  useKeys(live && hasKeys, (event) => {
    const choice = choices[Number(digitOf(event)) - 1];
    if (choice !== undefined && !event.repeat) choose(choice);
    return choice !== undefined;
  });
  return (
    <div className="choices">
      {choices.map((choice, index) => (
        <button key={index} className="button" disabled={!live} onClick={() => choose(choice)}>
          {hasKeys && <kbd aria-hidden="true">{index + 1}</kbd>}
          <span>{isTrueOrFalse ? t(choice) : choice}</span>
        </button>
      ))}
    </div>
  );
}

export function WrittenEntry(props: EntryProps<SealedQuestion>): ReactNode {
  const t = useTranslations('question');
  const { prompt, pictureId, input } = props.question;
  const isTyped = input === 'text' || input === 'number';
  const promptId = useId();
  const promptText = useFocusWhen<HTMLParagraphElement>(props.live && !isTyped);
  const Entry = isTyped ? TypedEntry : ChoiceEntry;
  return (
    <>
      <p className="prompt" id={promptId} ref={promptText} tabIndex={-1} dir="auto">
        {prompt}
      </p>
      {pictureId && (
        <img className="question-picture" src={pictureUrl(pictureId)} alt={t('picture')} />
      )}
      <Entry {...props} promptId={promptId} />
    </>
  );
}
