import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { MessagePage } from '@/components/ui/message-page';
import { settings } from '@/lib/server/settings';

export default function Home(): ReactNode {
  const t = useTranslations('site.home');
  const { practiceLmsUrl } = settings();
  return (
    <MessagePage title="Fact Arcade">
      <p>{t('pitch')}</p>
      {practiceLmsUrl && (
        <a className="button primary big" href={practiceLmsUrl}>
          {t('practice')}
        </a>
      )}
      <p className="muted">{t(practiceLmsUrl ? 'practiceHint' : 'fromCourse')}</p>
      <a className="button quiet" href="/admin">
        {t('admin')}
      </a>
    </MessagePage>
  );
}
