import { getRequestConfig } from 'next-intl/server';
import { cookies, headers } from 'next/headers';
import { chooseLocale } from '@/lib/base/locale';
import { teacherCookie } from '../pages/require-teacher';
import { browserLocales, withRegion } from './browser-locales';
import { messagesIn } from './messages';
import { viewerTimeZone } from './viewer-time-zone';

export default getRequestConfig(async () => {
  const [sentCookies, sentHeaders] = await Promise.all([cookies(), headers()]);
  const wanted = browserLocales(sentHeaders.get('accept-language'));
  const language = chooseLocale(
    sentCookies.get('lang')?.value,
    sentHeaders.get('x-lang'),
    (await teacherCookie())?.locale,
    ...wanted,
  );
  return {
    locale: withRegion(language, wanted),
    messages: messagesIn(language),
    timeZone: await viewerTimeZone(),
  };
});
