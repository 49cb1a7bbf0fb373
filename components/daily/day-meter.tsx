import { type ReactNode, useEffect } from 'react';
import { useTranslations } from 'use-intl';
import { useSteady } from '@/components/player/keys';
import { usePlayer } from '@/components/player/player-context';
import { useReadAloud } from '@/components/question/read-aloud';
import { Icon } from '@/components/ui/icon';

const MINUTE_MS = 60_000;

interface DayMeterProps {
  todayMs: number;
  goalMs: number;
}

/** `isHeaded` where the heading above it says when the day is done. */
export function DayMeter({
  todayMs,
  goalMs,
  isHeaded,
}: DayMeterProps & { isHeaded?: boolean }): ReactNode {
  const t = useTranslations('daily');
  const { hideClock } = usePlayer().accommodations;
  const share = Math.min(1, todayMs / goalMs);
  const minutes = {
    done: Math.floor(Math.min(todayMs, goalMs) / MINUTE_MS),
    goal: goalMs / MINUTE_MS,
  };
  return (
    <div className={share === 1 ? 'day-meter met' : 'day-meter'}>
      <p>
        {share === 1 && <Icon name="check" />}{' '}
        {share === 1 && !isHeaded ? t('met') : hideClock ? t('goal') : t('minutes', minutes)}
      </p>
      <div role="progressbar" aria-label={t('goal')} aria-valuenow={Math.floor(share * 100)}>
        <span style={{ transform: `scaleX(${share})` }} />
      </div>
    </div>
  );
}

function GuessNote(): ReactNode {
  const words = useTranslations('daily')('guessing');
  const readAloud = useReadAloud();
  const say = useSteady(() => readAloud(words, 'next'));
  useEffect(say, [say]);
  return <p className="notice warn">{words}</p>;
}

/** For the top bar. It says why it has stopped filling. */
export function PlayMeter({
  isStalled,
  ...day
}: DayMeterProps & { isStalled: boolean }): ReactNode {
  return (
    <div className="play-meter">
      <DayMeter {...day} />
      <div aria-live="polite">{isStalled && <GuessNote />}</div>
    </div>
  );
}
