import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { pictureUrl } from '@/components/ui/api';
import { PICTURE_TYPES } from '@/lib/questions/written';
import type { FormProps } from './answer-fields';

export interface PictureProps extends FormProps {
  onPicture(file: File): void;
}

export function PictureField({ form, onChange, onPicture }: PictureProps): ReactNode {
  const t = useTranslations('sets');
  return (
    <>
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
          <img className="set-picture" src={pictureUrl(form.pictureId)} alt={t('roles.picture')} />
          <button
            type="button"
            className="button small"
            onClick={() => onChange({ pictureId: undefined })}
          >
            {t('editor.removePicture')}
          </button>
        </div>
      )}
    </>
  );
}
