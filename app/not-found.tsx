import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { MessagePage } from '@/components/ui/message-page';

export default function NotFound(): ReactNode {
  const t = useTranslations('site.notFound');
  return <MessagePage title={t('title')} text={t('text')} />;
}
