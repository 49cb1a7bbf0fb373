import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { type AbstractIntlMessages, IntlProvider } from 'use-intl';
import { askForRoomToPlay } from '@/components/launch/frame-size';
import '@/components/ui/base.css';

function deviceTheme(): string {
  if (matchMedia('(prefers-contrast: more)').matches) return 'contrast';
  return matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
}

export function mount(page: ReactNode): void {
  const root = document.getElementById('player');
  const json = document.getElementById('messages')?.textContent;
  if (!root || !json) throw new Error('This page was not built for the player.');
  document.documentElement.dataset.theme = deviceTheme();
  askForRoomToPlay();
  createRoot(root).render(
    <IntlProvider
      locale={document.documentElement.lang}
      messages={JSON.parse(json) as AbstractIntlMessages}
    >
      {page}
    </IntlProvider>,
  );
}
