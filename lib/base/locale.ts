export const LOCALES = ['en', 'es', 'fr'] as const;
export type Locale = (typeof LOCALES)[number];

/** The first tag that we speak, however it is spelt: `es`, `es-MX`, `es_mx`. Else English. */
export function chooseLocale(...tags: unknown[]): Locale {
  const languages = tags.map((tag) => String(tag).trim().toLowerCase().split(/[-_;]/)[0]);
  return (
    languages.find((language): language is Locale => LOCALES.includes(language as Locale)) ?? 'en'
  );
}
