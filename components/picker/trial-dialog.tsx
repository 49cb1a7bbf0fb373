import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslations } from 'use-intl';

export function TrialDialog({ address, onClose }: { address: string; onClose(): void }): ReactNode {
  const t = useTranslations('picker');
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog className="trial" ref={dialog} aria-label={t('try')} onClose={onClose}>
      <button className="button small" onClick={() => dialog.current?.close()}>
        {t('endTry')}
      </button>
      <iframe src={address} title={t('try')} />
    </dialog>
  );
}
