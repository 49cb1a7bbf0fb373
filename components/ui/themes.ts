export const THEMES = ['light', 'dark', 'contrast', '1984'] as const;
export type Theme = (typeof THEMES)[number];

export function asTheme(name: unknown): Theme | undefined {
  return THEMES.find((theme) => theme === name);
}
