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
  // Once the request has gone, cancelling would only hide it.
  const cancel = (): void => (attempt.isBusy ? undefined : onCancel());
  return (
    <Modal title={title} onDismiss={cancel} isSmall>
      {children}
      <Failure error={attempt.error} />
      <div className="row">
        <button
          type="button"
          className="button danger"
          aria-busy={attempt.isBusy}
          onClick={() => attempt.run(onConfirm)}
        >
          {action}
        </button>
        <button
          type="button"
          className="button"
          data-first-focus
          disabled={attempt.isBusy}
          onClick={cancel}
        >
          {t('cancel')}
        </button>
      </div>
    </Modal>
  );
}
