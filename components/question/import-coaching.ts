import type * as Coaching from '@/lib/questions/coaching';

/** scripts/build/coaching.ts puts its own in place of this, for the player. */
export const importCoaching = (): Promise<typeof Coaching> => import('@/lib/questions/coaching');
