import type { useTranslations } from 'next-intl';

/** Translates from every area, by a key's full path. */
export type Translator = ReturnType<typeof useTranslations<never>>;

/** The figures that a game counts, in the order of its messages. */
export function countLabels(t: Translator, game: string): { name: string; label: string }[] {
  const path = `${game}.counts`;
  const names = t.has(path) ? Object.keys(t.raw(path) as object) : [];
  return names.map((name) => ({ name, label: t(`${path}.${name}`) }));
}
