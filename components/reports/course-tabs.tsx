'use client';

import { useTranslations } from 'next-intl';
import { useSelectedLayoutSegment } from 'next/navigation';
import type { ReactNode } from 'react';
import { coursePath } from './paths';

const TABS = ['progress', 'live', 'sets', 'settings'] as const;

export function CourseTabs({ courseId }: { courseId: string }): ReactNode {
  const t = useTranslations('teach.tabs');
  const segment = useSelectedLayoutSegment();
  const home = coursePath(courseId);
  return (
    <nav className="tabs" aria-label={t('label')}>
      <a href={home} aria-current={segment === null ? 'page' : undefined}>
        {t('home')}
      </a>
      {TABS.map((tab) => (
        <a key={tab} href={`${home}/${tab}`} aria-current={segment === tab ? 'page' : undefined}>
          {t(tab)}
        </a>
      ))}
    </nav>
  );
}
