'use client';

import { type ReactNode, useEffect, useState } from 'react';
import { useTranslations } from 'use-intl';
import { DisplayChoices } from './display-choices';
import { Menu } from './menu';
import { remember } from './remember';
import { switchLanguage } from './switch-language';
import { asTheme, type Theme } from './themes';

function chooseLanguage(locale: string): void {
  remember('lang', locale);
  if (!switchLanguage(locale)) location.reload();
}

interface DisplayMenuProps {
  oneLanguage?: boolean;
  children?: ReactNode;
}

/** Theme and language for teachers' and admins' pages, with room for more below them. */
export function DisplayMenu({ oneLanguage, children }: DisplayMenuProps): ReactNode {
  const t = useTranslations('display');
  const [theme, setTheme] = useState<Theme>('light');
  useEffect(() => setTheme(asTheme(document.documentElement.dataset.theme) ?? 'light'), []);
  const switchTheme = (chosen: Theme): void => {
    setTheme(chosen);
    document.documentElement.dataset.theme = chosen;
    remember('theme', chosen);
  };
  return (
    <Menu label={t('menu')}>
      <DisplayChoices
        theme={theme}
        onTheme={switchTheme}
        onLocale={oneLanguage ? undefined : chooseLanguage}
      />
      {children}
    </Menu>
  );
}
