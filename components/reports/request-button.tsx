import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState, useTransition } from 'react';
import { useHydrated } from '@/components/ui/use-hydrated';
import { type Failure, failureOf } from './failure';

interface Props {
  label: string;
  send(): Promise<unknown>;
  /** Said until the button is pressed. */
  hint?: string;
  /** Said once the page has been refreshed. */
  outcome?: string;
}

/** Asks something of the gradebook, and refreshes the page. */
export function RequestButton({ label, send, hint = '', outcome = '' }: Props): ReactNode {
  const t = useTranslations('teach');
  const router = useRouter();
  const isReady = useHydrated();
  const [isRefreshing, startRefresh] = useTransition();
  const [state, setState] = useState<'idle' | 'busy' | 'done' | Failure>('idle');
  const isSending = state === 'busy' || isRefreshing;
  async function request(): Promise<void> {
    setState('busy');
    const reached = await send().then(() => 'done' as const, failureOf);
    setState(reached);
    if (reached === 'done') startRefresh(() => router.refresh());
  }
  function report(): string {
    if (isSending) return t('resending');
    if (state === 'done') return outcome;
    return state === 'idle' ? hint : t(`failures.${state}`);
  }
  return (
    <div className="row no-print">
      <button
        type="button"
        className="button small"
        disabled={!isReady}
        onClick={() => isSending || void request()}
      >
        {label}
      </button>
      <span role="status" className="hint">
        {report()}
      </span>
    </div>
  );
}
