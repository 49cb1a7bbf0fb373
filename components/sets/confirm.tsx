import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Failure, useAttempt } from './failure';
import { Modal } from './modal';

interface ConfirmProps {
  title: string;
  action: string;
  onConfirm(): Promise<void>;
  onCancel(): void;
  children?: ReactNode;
}

export function Confirm({ title, action, onConfirm, onCancel, children }: ConfirmProps): ReactNode {
  const t = useTranslations('sets');
  const attempt = useAttempt();
  return (
    <Modal title={title} onDismiss={onCancel} isSmall>
      {children}
      <Failure error={attempt.error} />
      <div className="row">
        <button type="button" className="button danger" onClick={() => attempt.run(onConfirm)}>
          {action}
        </button>
        <button type="button" className="button" data-first-focus onClick={onCancel}>
          {t('cancel')}
        </button>
      </div>
    </Modal>
  );
}
