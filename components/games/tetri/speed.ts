import { useMemo } from 'react';
import { usePlayer } from '@/components/player/player-context';

/** At this speed a piece falls only when asked, and is described. */
export const STEP_BY_STEP = 0;
export const USUAL_SPEED = 2;
const MS_A_ROW = [Infinity, 1400, 1000, 780, 600, 460, 350, 260, 180, 120];
export const TOP_SPEED = MS_A_ROW.length - 1;

export interface Speed {
  value: number;
  msARow: number;
  /** The teacher has chosen step by step for this pupil. */
  isFixed: boolean;
  set(speed: number): void;
}

export function useSpeed(): Speed {
  const { preferences, setPreference, accommodations } = usePlayer();
  const isFixed = accommodations.noSteering;
  const remembered = Number(preferences.tetriSpeed);
  const value = isFixed ? STEP_BY_STEP : remembered in MS_A_ROW ? remembered : USUAL_SPEED;
  return useMemo(
    () => ({
      value,
      msARow: MS_A_ROW[value] ?? Infinity,
      isFixed,
      set(speed) {
        if (!isFixed && speed in MS_A_ROW) setPreference('tetriSpeed', speed);
      },
    }),
    [value, isFixed, setPreference],
  );
}
