import { getRequestConfig } from 'next-intl/server';
import { cookies, headers } from 'next/headers';
import { chooseLocale } from './locale';
import { messagesIn } from './messages';
import { teacherSession } from './teacher-session';
import { viewerTimeZone } from './viewer-time-zone';

export default getRequestConfig(async () => {
  const [sentCookies, sentHeaders] = await Promise.all([cookies(), headers()]);
  const locale = chooseLocale(
    sentCookies.get('lang')?.value,
    sentHeaders.get('x-lang'),
    (await teacherSession())?.locale,
    ...(sentHeaders.get('accept-language')?.split(',') ?? []),
  );
  return { locale, messages: messagesIn(locale), timeZone: await viewerTimeZone() };
});
