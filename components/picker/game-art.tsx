import { lazyPart } from '@/components/games/lazy-part';

export const GameArt = lazyPart(async ({ teacher }) => (await teacher()).default.Art);
