import { useEffect, useState } from 'react';
import { useLatest, useWindowEvent } from '@/components/player/keys';
import { usePlayer } from '@/components/player/player-context';

/** A resumed game begins paused, waiting for a first key. */
type Pause = 'paused' | 'returning' | null;

/** A falling piece also waits for a pupil who clicks outside the frame or hides the tab. */
export function usePause(first: Pause, isFalling: boolean): [Pause, (pause: Pause) => void] {
  const { pauseClock } = usePlayer();
  const [pause, setPause] = useState(first);
  const holdClock = useLatest(pauseClock);
  useEffect(() => holdClock.current(pause !== null), [pause, holdClock]);

  const lookAway = useLatest(() => isFalling && setPause(pause ?? 'paused'));
  useWindowEvent('blur', () => lookAway.current());
  useEffect(() => {
    const follow = (): unknown => document.hidden && lookAway.current();
    document.addEventListener('visibilitychange', follow);
    return () => document.removeEventListener('visibilitychange', follow);
  }, [lookAway]);
  return [pause, setPause];
}
