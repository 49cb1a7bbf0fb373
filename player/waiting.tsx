import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { mount } from './mount';
import { MessagePage } from '@/components/ui/message-page';

function Waiting(): ReactNode {
  const t = useTranslations('player.waiting');
  return <MessagePage title={t('title')} text={t('text')} />;
}

mount(<Waiting />);
