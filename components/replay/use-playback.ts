import { useEffect, useState } from 'react';
import type { Timed } from '@/lib/games/game';

const LONGEST_WAIT_MS = 3000;

export interface Playback {
  /** How many moves have been played. */
  position: number;
  isPlaying: boolean;
  speed: number;
  toggle(): void;
  seek(position: number): void;
  setSpeed(speed: number): void;
}

/** Steps through moves at the pace at which they were played, with long waits cut short. */
export function usePlayback(moves: Timed<object>[], firstPosition: number): Playback {
  const [position, setPosition] = useState(firstPosition);
  const [isWanted, setWanted] = useState(false);
  const [speed, setSpeed] = useState(1);
  const upcoming = moves[position];
  const isPlaying = isWanted && upcoming !== undefined;
  useEffect(() => {
    if (!isPlaying) return;
    const waitMs = Math.min(upcoming.at - (moves[position - 1]?.at ?? 0), LONGEST_WAIT_MS);
    const timer = setTimeout(() => setPosition(position + 1), waitMs / speed);
    return () => clearTimeout(timer);
  }, [isPlaying, upcoming, moves, position, speed]);

  return {
    position,
    isPlaying,
    speed,
    setSpeed,
    toggle() {
      if (!upcoming) setPosition(0);
      setWanted(!isPlaying);
    },
    seek(to) {
      setWanted(false);
      setPosition(to);
    },
  };
}
