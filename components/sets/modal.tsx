import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { useTranslations } from 'use-intl';
import { Icon } from '@/components/ui/icon';

interface ModalProps {
  title: string;
  /** Asks to close. The dialog stays until its owner stops rendering it. */
  onDismiss(): void;
  children: ReactNode;
  /** A few words beside the title. */
  aside?: ReactNode;
  footer?: ReactNode;
  isSmall?: boolean;
  /** Its fields take no input for now. */
  isLocked?: boolean;
}

/** Rendered outside the page's own form, which Enter in a field would otherwise submit. */
export function Modal({
  title,
  onDismiss,
  children,
  aside,
  footer,
  isSmall,
  isLocked,
}: ModalProps): ReactNode {
  const t = useTranslations('sets');
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-first-focus]')?.focus();
    return () => dialog?.close();
  }, []);
  return createPortal(
    <dialog
      ref={ref}
      className={isSmall ? 'sets-modal small' : 'sets-modal'}
      aria-labelledby={titleId}
      onCancel={(event) => {
        event.stopPropagation();
        // A file field sends the same event when its chooser is dismissed.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onDismiss();
      }}
      // Browsers close a dialog at a second Escape whatever the page says.
      onClose={() => ref.current?.showModal()}
    >
      <div className="row spread">
        <h2 id={titleId}>{title}</h2>
        <span className="hint">{aside}</span>
        <button
          type="button"
          className="button quiet small"
          aria-label={t('close')}
          onClick={onDismiss}
        >
          <Icon name="cross" />
        </button>
      </div>
      <div className="sets-modal-body stack" inert={isLocked}>
        {children}
      </div>
      {footer && <div className="sets-modal-footer stack">{footer}</div>}
    </dialog>,
    document.body,
  );
}
