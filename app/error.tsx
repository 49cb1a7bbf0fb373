'use client';

import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { MessagePage } from '@/components/ui/message-page';

export default function PageError(): ReactNode {
  const t = useTranslations('site.error');
  return (
    <MessagePage title={t('title')} text={t('text')}>
      <button className="button primary" onClick={() => location.reload()}>
        {t('retry')}
      </button>
    </MessagePage>
  );
}
