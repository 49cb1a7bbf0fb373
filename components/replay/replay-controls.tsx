import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { formatClock } from '@/components/ui/format-clock';
import type { Playback } from './use-playback';

const SPEEDS = [1, 2, 4];

interface ReplayControlsProps {
  playback: Playback;
  moveCount: number;
  elapsedMs: number;
}

export function ReplayControls({ playback, moveCount, elapsedMs }: ReplayControlsProps): ReactNode {
  const t = useTranslations('replay');
  const { position, isPlaying, speed } = playback;
  const time = formatClock(elapsedMs);
  return (
    <div className="replay-controls">
      <button className="button primary" onClick={playback.toggle}>
        {t(isPlaying ? 'pause' : 'play')}
      </button>
      <input
        type="range"
        aria-label={t('position')}
        aria-valuetext={t('positionValue', { position, moveCount, time })}
        max={moveCount}
        value={position}
        onChange={(event) => playback.seek(event.currentTarget.valueAsNumber)}
      />
      <span role="timer">{time}</span>
      <select
        aria-label={t('speed')}
        value={speed}
        onChange={(event) => playback.setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((option) => (
          <option key={option} value={option}>
            {option}×
          </option>
        ))}
      </select>
    </div>
  );
}
