import { getRequestConfig } from 'next-intl/server';
import { cookies, headers } from 'next/headers';
import { chooseLocale } from './locale';
import { messagesIn } from './messages';

export default getRequestConfig(async () => {
  const [sentCookies, sentHeaders] = await Promise.all([cookies(), headers()]);
  const locale = chooseLocale(
    sentCookies.get('lang')?.value,
    sentHeaders.get('x-lang'),
    ...(sentHeaders.get('accept-language')?.split(',') ?? []),
  );
  return { locale, messages: messagesIn(locale), timeZone: 'UTC' };
});
