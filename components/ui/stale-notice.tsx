import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslations } from 'use-intl';
import { ApiRefusal } from './api';

/** The version now stored, if a save was refused as stale. Saving again on it overrules that edit. */
export function newerVersion(error: unknown): string | null {
  return error instanceof ApiRefusal && error.code === 'stale'
    ? String(error.details.version)
    : null;
}

interface StaleNoticeProps {
  /** Names what was changed, on a form that saves several things. */
  subject?: string;
  onKeepMine(): void;
  onTakeTheirs(): void;
}

export function StaleNotice({ subject, onKeepMine, onTakeTheirs }: StaleNoticeProps): ReactNode {
  const t = useTranslations('stale');
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => notice.current?.focus(), []);
  return (
    <div className="notice warn stack" role="alert" tabIndex={-1} ref={notice}>
      <p>
        {subject && <strong>{subject}. </strong>}
        {t('text')}
      </p>
      <div className="row">
        <button type="button" className="button small" onClick={onTakeTheirs}>
          {t('takeTheirs')}
        </button>
        <button type="button" className="button small" onClick={onKeepMine}>
          {t('keepMine')}
        </button>
      </div>
    </div>
  );
}
