import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Failure } from './failure';
import type { Loaded } from './use-loaded';

/** What stands in for something that has not arrived: a wait, or why not. */
export function NotLoaded({ loaded }: { loaded: Loaded<unknown> }): ReactNode {
  const t = useTranslations('sets');
  if (!loaded.error) return loaded.value ? null : <p className="muted">{t('loading')}</p>;
  return (
    <Failure error={loaded.error}>
      <button type="button" className="button small" onClick={loaded.reload}>
        {t('retry')}
      </button>
    </Failure>
  );
}
