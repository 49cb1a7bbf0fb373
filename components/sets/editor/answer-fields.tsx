import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { OneOf } from '@/components/ui/chips';
import type { Choice } from '@/lib/questions/question';
import { LIMITS } from '@/lib/questions/written';
import type { QuestionForm } from '@/lib/store/sets/schemas';

export interface FormProps {
  form: QuestionForm;
  onChange(fields: Partial<QuestionForm>): void;
}

/** More than a question may have, so that the excess is explained and not just cut off. */
const MAX_LINES = 100;

function ChoiceFields({ form: { choices }, onChange }: FormProps): ReactNode {
  const t = useTranslations('sets.editor');
  const change = (index: number, choice: Choice): void =>
    onChange({ choices: choices.with(index, choice) });
  return (
    <fieldset className="stack set-choices">
      <legend>{t('choices')}</legend>
      {choices.map(({ text, right }, index) => (
        <div key={index} className="check">
          <input
            type="checkbox"
            aria-label={t('choiceIsRight', { number: index + 1 })}
            checked={right}
            onChange={(event) => change(index, { text, right: event.target.checked })}
          />
          <textarea
            rows={text.split('\n').length}
            dir="auto"
            aria-label={t('choice', { number: index + 1 })}
            value={text}
            onChange={(event) => change(index, { text: event.target.value, right })}
          />
        </div>
      ))}
      <div className="row">
        <button
          type="button"
          className="button small"
          disabled={choices.length >= LIMITS.choices}
          onClick={() => onChange({ choices: [...choices, { text: '', right: false }] })}
        >
          {t('addChoice')}
        </button>
        <span className="hint">{t('choicesHint')}</span>
      </div>
    </fieldset>
  );
}

export function AnswerFields({ form, onChange }: FormProps): ReactNode {
  const t = useTranslations('sets');
  switch (form.kind) {
    case 'choice':
      return <ChoiceFields form={form} onChange={onChange} />;
    case 'text':
      return (
        <label className="field">
          {t('editor.accepted')}
          <textarea
            rows={Math.max(2, form.accepted.length)}
            dir="auto"
            value={form.accepted.join('\n')}
            onChange={(event) => onChange({ accepted: event.target.value.split('\n', MAX_LINES) })}
          />
          <span className="hint">{t('editor.acceptedHint')}</span>
        </label>
      );
    case 'number':
      return (
        <div className="row">
          <label className="field">
            {t('roles.answer')}
            <input
              size={12}
              value={form.value}
              onChange={(event) => onChange({ value: event.target.value })}
            />
          </label>
          <label className="field">
            {t('editor.tolerance')}
            <input
              size={12}
              placeholder="0"
              value={form.tolerance}
              onChange={(event) => onChange({ tolerance: event.target.value })}
            />
          </label>
        </div>
      );
    case 'true-false':
      return (
        <OneOf
          legend={t('roles.answer')}
          options={['true', 'false']}
          label={(truth) => t(truth)}
          value={String(form.right)}
          onChange={(truth) => onChange({ right: truth === 'true' })}
        />
      );
  }
}
