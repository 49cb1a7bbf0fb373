import { getLocale, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { CurrentPathField } from './current-path-field';

/** The session's cookie belongs to the LMS's frame, so a new tab needs a ticket to get its own. */
export async function NewTabButton({ token }: { token: string }): Promise<ReactNode> {
  const t = await getTranslations('lti');
  return (
    <form method="post" action={`/lti/enter?lang=${await getLocale()}`} target="_blank">
      <input type="hidden" name="ticket" value={token} />
      <CurrentPathField />
      <button className="button quiet small">{t('newTab.button')}</button>
    </form>
  );
}

export async function SignOutButton(): Promise<ReactNode> {
  const t = await getTranslations('lti');
  return (
    <form method="post" action={`/lti/sign-out?lang=${await getLocale()}`}>
      <button className="button quiet small">{t('signOut.button')}</button>
    </form>
  );
}
