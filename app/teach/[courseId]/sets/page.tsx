import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { SetLibrary } from '@/components/sets/set-library';
import { MessagesFor } from '@/components/ui/messages-for';
import { openEditingPage, type TeachProps, titled } from '@/lib/server/pages/teach-page';

export const generateMetadata = titled('sets.title');

export default async function SetsPage(props: TeachProps): Promise<ReactNode> {
  await openEditingPage(props);
  const t = await getTranslations('sets');
  return (
    <>
      <div>
        <h1>{t('title')}</h1>
        <p className="muted">{t('intro')}</p>
      </div>
      <MessagesFor areas={['sets', 'import']}>
        <SetLibrary />
      </MessagesFor>
    </>
  );
}
