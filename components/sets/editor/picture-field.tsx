import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { ApiRefusal, pictureUrl } from '@/components/ui/api';
import { PICTURE_TYPES } from '@/lib/questions/written';
import { Failure, useAttempt } from '../failure';
import { fetchFile } from '../files';
import type { FormProps } from './answer-fields';

const SMALL_BYTES = 300_000;
const LONGEST_SIDE = 1200;
const JPEG_QUALITY = 0.85;

/** A photograph is redrawn: it then loads quickly on a tablet, and no longer says where it was taken. */
async function shrink(file: File): Promise<Blob> {
  if (file.size <= SMALL_BYTES && file.type !== 'image/jpeg') return file;
  const image = await createImageBitmap(file).catch(() => {
    throw new ApiRefusal(422, 'pictureType', '');
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(
    Math.ceil(image.width * scale),
    Math.ceil(image.height * scale),
  );
  const context = canvas.getContext('2d');
  if (!context) return file;
  // JPEG has no transparency, and would show it as black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY });
}

export function PictureField({ token, form, onChange }: FormProps & { token: string }): ReactNode {
  const t = useTranslations('sets');
  const attempt = useAttempt();
  const upload = (file: File): void =>
    attempt.run(async () => {
      const response = await fetchFile(token, 'pictures', { body: await shrink(file) });
      onChange({ pictureId: ((await response.json()) as { id: string }).id });
    });
  return (
    <>
      <label className="field">
        {t('roles.picture')}
        <input
          type="file"
          accept={PICTURE_TYPES.join()}
          onChange={({ target }) => {
            if (target.files?.[0]) upload(target.files[0]);
            target.value = '';
          }}
        />
        <span className="hint">{attempt.isBusy ? t('loading') : t('editor.pictureHint')}</span>
      </label>
      <Failure error={attempt.error} />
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
