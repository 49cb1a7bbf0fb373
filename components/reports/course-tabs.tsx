'use client';

import { useTranslations } from 'next-intl';
import { useSelectedLayoutSegment } from 'next/navigation';
import type { ReactNode } from 'react';
import { coursePath } from './paths';

/** The tab under which a page that has none of its own is found. */
const PARENTS: Record<string, string> = { activities: 'home', lessons: 'home', pupils: 'progress' };
const TABS = ['home', 'progress', 'live', 'sets', 'settings'] as const;

export function CourseTabs({
  courseId,
  canEdit,
}: {
  courseId: string;
  canEdit: boolean;
}): ReactNode {
  const t = useTranslations('teach.tabs');
  const segment = useSelectedLayoutSegment() ?? 'home';
  const home = coursePath(courseId);
  return (
    <nav className="tabs" aria-label={t('label')}>
      {TABS.filter((tab) => canEdit || tab !== 'sets').map((tab) => (
        <a
          key={tab}
          href={tab === 'home' ? home : `${home}/${tab}`}
          aria-current={segment === tab ? 'page' : PARENTS[segment] === tab || undefined}
        >
          {t(tab)}
        </a>
      ))}
    </nav>
  );
}
