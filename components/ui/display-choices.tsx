import type { ReactNode } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import { type Locale, LOCALES } from '@/lib/server/locale';
import { type Theme, THEMES } from './themes';

// Each in its own language, so that it can be found from any other.
const LANGUAGE_NAMES: Record<Locale, string> = { en: 'English', es: 'Español', fr: 'Français' };

interface DisplayChoicesProps {
  theme: Theme;
  onTheme(theme: Theme): void;
  onLocale(locale: Locale): void;
}

export function DisplayChoices({ theme, onTheme, onLocale }: DisplayChoicesProps): ReactNode {
  const t = useTranslations('display');
  return (
    <>
      <label className="field">
        {t('theme')}
        <select value={theme} onChange={(event) => onTheme(event.currentTarget.value as Theme)}>
          {THEMES.map((name) => (
            <option key={name} value={name}>
              {t(`themes.${name}`)}
            </option>
          ))}
        </select>
      </label>
      <label className="field">
        {t('language')}
        <select
          value={useLocale()}
          onChange={(event) => onLocale(event.currentTarget.value as Locale)}
        >
          {LOCALES.map((locale) => (
            <option key={locale} value={locale} lang={locale}>
              {LANGUAGE_NAMES[locale]}
            </option>
          ))}
        </select>
      </label>
    </>
  );
}
