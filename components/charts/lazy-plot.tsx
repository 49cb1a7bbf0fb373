'use client';

import dynamic from 'next/dynamic';

/** Recharts is most of a page's script, so the figures show first and the drawing follows. */
export const LazyPlot = dynamic(() => import('./trend-plot'), { ssr: false });
