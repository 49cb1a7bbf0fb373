import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';

/** A paste or a file. */
export type Source = string | File;

export function SourceField({
  source,
  onChange,
}: {
  source: Source;
  onChange(source: Source): void;
}): ReactNode {
  const t = useTranslations('import');
  if (typeof source !== 'string') {
    return (
      <div className="row">
        <strong className="set-name">{source.name}</strong>
        <button type="button" className="button small" autoFocus onClick={() => onChange('')}>
          {t('otherFile')}
        </button>
      </div>
    );
  }
  return (
    <>
      <label className="field">
        <span className={source ? 'visually-hidden' : undefined}>{t('paste')}</span>
        <textarea
          rows={source ? 3 : 7}
          value={source}
          placeholder={t('example')}
          spellCheck={false}
          data-first-focus
          onChange={(event) => onChange(event.target.value)}
          onDrop={(event) => {
            const [file] = event.dataTransfer.files;
            if (!file) return;
            event.preventDefault();
            onChange(file);
          }}
        />
      </label>
      {!source && (
        <>
          <label className="field">
            {t('file')}
            <input type="file" onChange={(event) => onChange(event.target.files?.[0] ?? '')} />
          </label>
          <p className="hint">{t('formats')}</p>
        </>
      )}
    </>
  );
}
