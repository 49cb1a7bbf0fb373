import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Icon } from '@/components/ui/icon';
import { keepFocus, useSteady, useWindowEvent } from './keys';
import './screen.css';
import './short-screen.css';

// The screen's own margin, which is not worth scrolling to.
const MARGIN_PX = 12;

/** A first or last screen. One too tall for its frame keeps `.main-buttons` in view, and says so. */
export function Screen({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations('question');
  const screen = useRef<HTMLElement>(null);
  const [overflows, setOverflows] = useState(false);
  const [isAtEnd, setAtEnd] = useState(true);

  const measure = useSteady(() => {
    const { clientHeight, scrollHeight } = document.documentElement;
    const foot = (screen.current?.getBoundingClientRect().bottom ?? 0) + scrollY;
    setOverflows(foot - clientHeight > MARGIN_PX);
    setAtEnd(scrollHeight - clientHeight - scrollY < MARGIN_PX);
  });
  useWindowEvent('scroll', measure);
  useWindowEvent('resize', measure);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    const observer = new ResizeObserver(measure);
    if (screen.current) observer.observe(screen.current);
    return () => observer.disconnect();
  }, [measure]);

  return (
    <>
      <main ref={screen} className={overflows ? 'screen overflows' : 'screen'}>
        {children}
      </main>
      {overflows && (
        <div className={isAtEnd ? 'screen-more at-end' : 'screen-more'} onMouseDown={keepFocus}>
          <button className="button small" onClick={() => scrollBy(0, innerHeight / 2)}>
            <Icon name="play" /> {t('more')}
          </button>
        </div>
      )}
    </>
  );
}
