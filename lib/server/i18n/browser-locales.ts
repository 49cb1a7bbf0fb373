import { parseAccept } from 'hono/utils/accept';
import type { Locale } from '@/lib/base/locale';

function parseTag(tag: string): Intl.Locale[] {
  try {
    return [new Intl.Locale(tag)];
  } catch {
    return [];
  }
}

/** The well-formed tags of an Accept-Language header, the most wanted first. */
export function browserLocales(acceptLanguage: string | null): Intl.Locale[] {
  return parseAccept(acceptLanguage ?? '').flatMap(({ type }) => parseTag(type));
}

/** Our language as this browser writes it, such as en-GB or es-419, for dates and numbers. */
export function withRegion(language: Locale, wanted: Intl.Locale[]): string {
  const region = wanted.find((each) => each.language === language && each.region)?.region;
  return region ? `${language}-${region}` : language;
}
