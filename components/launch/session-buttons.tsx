import { getLocale, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { NewTabButton } from './new-tab';

export async function SessionButtons(): Promise<ReactNode> {
  const t = await getTranslations('lti');
  return (
    <>
      <NewTabButton>{t('newTab.button')}</NewTabButton>
      <form method="post" action={`/lti/sign-out?lang=${await getLocale()}`}>
        <button className="button quiet small">{t('signOut.button')}</button>
      </form>
    </>
  );
}
