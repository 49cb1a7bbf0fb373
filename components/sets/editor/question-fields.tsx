import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { OneOf } from '@/components/ui/chips';
import { LIMITS } from '@/lib/questions/written';
import { AnswerFields } from './answer-fields';
import { PictureField, type PictureProps } from './picture-field';

const KINDS = ['text', 'number', 'choice', 'true-false'] as const;

export function QuestionFields({ form, onChange, onPicture }: PictureProps): ReactNode {
  const t = useTranslations('sets');
  const [hadExtras] = useState(Boolean(form.pictureId || form.feedback || form.object));
  return (
    <>
      <label className="field">
        {t('roles.question')}
        <textarea
          rows={2}
          dir="auto"
          autoFocus
          data-first-focus
          value={form.prompt}
          onChange={(event) => onChange({ prompt: event.target.value })}
        />
      </label>
      <OneOf
        legend={t('roles.kind')}
        options={KINDS}
        label={(kind) => t(`kinds.${kind}`)}
        value={form.kind}
        onChange={(kind) => onChange({ kind })}
      />
      <AnswerFields form={form} onChange={onChange} />
      <details open={hadExtras}>
        <summary>{t('editor.extras')}</summary>
        <div className="stack">
          <PictureField form={form} onChange={onChange} onPicture={onPicture} />
          <label className="field">
            {t('roles.feedback')}
            <textarea
              rows={2}
              dir="auto"
              value={form.feedback ?? ''}
              onChange={(event) => onChange({ feedback: event.target.value })}
            />
            <span className="hint">{t('editor.feedbackHint')}</span>
          </label>
          <label className="field">
            {t('roles.object')}
            <input
              maxLength={LIMITS.object}
              value={form.object ?? ''}
              onChange={(event) => onChange({ object: event.target.value })}
            />
            <span className="hint">{t('editor.objectHint')}</span>
          </label>
        </div>
      </details>
    </>
  );
}
