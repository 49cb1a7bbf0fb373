import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { pictureUrl } from '@/components/ui/api';
import { OneOf } from '@/components/ui/chips';
import { LIMITS, PICTURE_TYPES } from '@/lib/questions/written';
import { AnswerFields, type FormProps } from './answer-fields';

const KINDS = ['text', 'number', 'choice', 'true-false'] as const;

export interface QuestionFieldsProps extends FormProps {
  onPicture(file: File): void;
}

export function QuestionFields({ form, onChange, onPicture }: QuestionFieldsProps): ReactNode {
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
          <label className="field">
            {t('roles.picture')}
            <input
              type="file"
              accept={PICTURE_TYPES.join()}
              onChange={({ target }) => {
                if (target.files?.[0]) onPicture(target.files[0]);
                target.value = '';
              }}
            />
            <span className="hint">{t('editor.pictureHint')}</span>
          </label>
          {form.pictureId && (
            <div className="row">
              <img
                className="set-picture"
                src={pictureUrl(form.pictureId)}
                alt={t('roles.picture')}
              />
              <button
                type="button"
                className="button small"
                onClick={() => onChange({ pictureId: undefined })}
              >
                {t('editor.removePicture')}
              </button>
            </div>
          )}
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
