import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { formatClock } from '@/components/ui/format-clock';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { Playback } from './use-playback';

const SPEEDS = [1, 2, 4];

interface ReplayControlsProps {
  playback: Playback;
  moveCount: number;
  elapsedMs: number;
  /** The position just after each wrong answer. */
  misses: number[];
  /** The move of the next one in another part of the round. */
  missElsewhere: number | null;
}

export function ReplayControls({
  playback,
  moveCount,
  elapsedMs,
  misses,
  missElsewhere,
}: ReplayControlsProps): ReactNode {
  const t = useTranslations('replay');
  const { position, isPlaying, speed } = playback;
  const time = formatClock(elapsedMs);
  const nextMiss =
    misses.find((miss) => miss > position) ?? (missElsewhere === null ? misses[0] : undefined);
  // Until its script has come, a scrub would move the bar and not the board.
  const isStatic = !useHydrated();
  return (
    <fieldset className="row replay-controls" disabled={isStatic}>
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
      {nextMiss !== undefined && (
        <button className="button" data-repeats onClick={() => playback.seek(nextMiss)}>
          {t('nextMiss')}
        </button>
      )}
      {nextMiss === undefined && missElsewhere !== null && (
        <a className="button" href={`?move=${missElsewhere}`}>
          {t('nextMiss')}
        </a>
      )}
    </fieldset>
  );
}
