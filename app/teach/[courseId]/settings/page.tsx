import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { OwnSettingsList } from '@/components/reports/settings/own-settings-list';
import { SettingsForm } from '@/components/reports/settings/settings-form';
import { MessagesFor } from '@/components/ui/messages-for';
import { requireTeacher } from '@/lib/server/pages/require-teacher';
import { orRefusalPage, type TeachProps, titled } from '@/lib/server/pages/teach-page';
import { readSettings } from '@/lib/store/reports/settings';

export const generateMetadata = titled('class-settings.title');

export default async function SettingsPage({
  params,
  searchParams,
}: TeachProps): Promise<ReactNode> {
  const actor = await requireTeacher((await params).courseId);
  const settings = await orRefusalPage(readSettings(actor));
  const [t, query] = await Promise.all([getTranslations('class-settings'), searchParams]);
  // Opening the class's settings instead would invite changing them by mistake.
  if (query.pupil && !settings.pupils.some(({ id }) => id === query.pupil)) notFound();

  return (
    <>
      <header>
        <h1>{t('title')}</h1>
        <p className="hint">{t('intro')}</p>
      </header>
      <MessagesFor areas={['teach', 'class-settings']}>
        <SettingsForm {...settings} />
      </MessagesFor>
      <OwnSettingsList pupils={settings.pupils} />
    </>
  );
}
