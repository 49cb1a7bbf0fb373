import { useCallback, useRef, useState } from 'react';
import { type AbstractIntlMessages, useLocale, useMessages } from 'use-intl';
import { keepTrying } from './keep-trying';

export interface Language {
  locale: string;
  messages: AbstractIntlMessages;
  /** Another language was chosen, and its messages cannot be reached. */
  isAwaited: boolean;
  choose(locale: string): Promise<void>;
}

/** Null for a language that the page does not list, or whose file an upgrade has replaced. */
async function fetchMessages(locale: string): Promise<AbstractIntlMessages | null> {
  const links = document.querySelectorAll<HTMLLinkElement>('link[rel=alternate]');
  const link = Array.from(links).find(({ hreflang }) => hreflang === locale);
  const response = link && (await fetch(link.href));
  if (!response || response.status === 404) return null;
  if (!response.ok) throw new Error(response.statusText);
  return (await response.json()) as AbstractIntlMessages;
}

/** Changes the words in place: loading another page would break off the game, and needs a network. */
export function useLanguage(): Language {
  const first = { locale: useLocale(), messages: useMessages() as AbstractIntlMessages };
  const [shown, setShown] = useState(first);
  const [isAwaited, setAwaited] = useState(false);
  const wanted = useRef(first.locale);

  const choose = useCallback(async (locale: string): Promise<void> => {
    if (locale === wanted.current) return;
    wanted.current = locale;
    const messages = await keepTrying(
      async () => (locale === wanted.current ? fetchMessages(locale) : null),
      () => setAwaited(locale === wanted.current),
    );
    if (locale !== wanted.current) return;
    setAwaited(false);
    if (!messages) return;
    document.documentElement.lang = locale;
    setShown({ locale, messages });
  }, []);
  return { ...shown, isAwaited, choose };
}
