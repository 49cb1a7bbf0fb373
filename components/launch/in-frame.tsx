'use client';

import { useEffect } from 'react';
import { isFramed, keepFrameFitted, tellLms } from './frame-size';
import './in-frame.css';
import { watchPartInView } from './part-in-view';

/** A fitted frame has nothing to scroll, so the LMS's page must move in its place. */
function scrollLmsInstead(signal: AbortSignal): void {
  const showTarget = (): void => document.getElementById(location.hash.slice(1))?.scrollIntoView();
  const noteFitted = ({ source, data }: MessageEvent<{ subject?: string } | null>): void => {
    const { dataset, style } = document.documentElement;
    if (source !== parent || data?.subject !== 'lti.frameResize.response' || dataset.fitted) return;
    dataset.fitted = 'true';
    // Browsers don't carry a jump within a page on to another site's page around it.
    addEventListener('hashchange', showTarget, { signal });
    if (location.hash) showTarget();
    else if (parseInt(style.getPropertyValue('--unseen-above')) > 0) tellLms('lti.scrollToTop');
  };
  addEventListener('message', noteFitted, { signal });
}

/** Suits a teacher's page to the LMS's frame. The picker's is a dialog, which keeps its size. */
export function InFrame({ resizes }: { resizes?: boolean }): null {
  useEffect(() => {
    if (!isFramed()) return;
    const controller = new AbortController();
    const { signal } = controller;
    watchPartInView(signal, () => {
      if (!resizes) return;
      scrollLmsInstead(signal);
      keepFrameFitted(signal);
    });
    return () => controller.abort();
  }, [resizes]);
  return null;
}
