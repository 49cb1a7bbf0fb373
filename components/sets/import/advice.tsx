import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { OptionsProps } from './reading-options';

const BETWEEN_WORDS = /\p{L}{2} ?([,;/|]) ?\p{L}/u;
const MOST_WORDS_TO_TYPE = 5;

const isLong = (text: string): boolean => text.split(/\s+/).length > MOST_WORDS_TO_TYPE;

/** A list made for flash cards often has answers that no pupil would type exactly. */
export function Advice({ preview, options, onChange }: OptionsProps): ReactNode {
  const t = useTranslations('import');
  const typed = preview.questions.flatMap((question) =>
    question.kind === 'text' ? { prompt: question.prompt, answer: question.accepted[0] ?? '' } : [],
  );
  const definitions = typed.filter(({ prompt, answer }) => isLong(answer) && !isLong(prompt));
  if (definitions.length > typed.length / 2)
    return <p className="notice warn set-remarks">{t('longAnswers')}</p>;
  const listing = typed.find(({ answer }) => !isLong(answer) && BETWEEN_WORDS.test(answer));
  if (!listing || options.answerSeparator) return null;
  const answerSeparator = BETWEEN_WORDS.exec(listing.answer)?.[1];
  return (
    <p className="notice row spread set-remarks">
      <span className="set-name">{t('oneAnswer', { answer: listing.answer })}</span>
      <button
        type="button"
        className="button small"
        onClick={() => onChange({ ...options, answerSeparator })}
      >
        {t('acceptParts')}
      </button>
    </p>
  );
}
