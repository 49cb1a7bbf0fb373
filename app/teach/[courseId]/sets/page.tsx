import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { SetLibrary } from '@/components/sets/set-library';
import { MessagesFor } from '@/components/ui/messages-for';
import { requireTeacher } from '@/lib/server/pages/require-teacher';
import { type TeachProps, titled } from '@/lib/server/pages/teach-page';

export const generateMetadata = titled('sets.title');

export default async function SetsPage({ params }: TeachProps): Promise<ReactNode> {
  await requireTeacher((await params).courseId);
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
