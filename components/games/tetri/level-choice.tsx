import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { digitOf, useKeys } from '@/components/player/keys';
import { STARTING_LEVELS } from '@/lib/games/tetri/levels';

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

interface LevelChoiceProps {
  levels: number[];
  level: number;
  onChange(level: number): void;
}

export function LevelChoice({ levels, level, onChange }: LevelChoiceProps): ReactNode {
  const t = useTranslations('tetri.menu');
  useKeys(true, (event) => {
    const digit = digitOf(event);
    const step = STEPS[event.key];
    if (digit !== undefined) {
      const typed = Number(digit) || STARTING_LEVELS.length;
      if (levels.includes(typed)) onChange(typed);
      return true;
    }
    // The radio buttons do the same by themselves.
    if (!step || event.target instanceof HTMLInputElement) return false;
    const stepped = levels[(levels.indexOf(level) + step + levels.length) % levels.length];
    // An arrow may still be held down from the game just lost.
    if (stepped && !event.repeat) onChange(stepped);
    return true;
  });
  return (
    <fieldset className="tetri-levels">
      <legend className="hint">{t('level')}</legend>
      {levels.map((option) => (
        <label key={option}>
          <input
            type="radio"
            name="level"
            checked={option === level}
            onChange={() => onChange(option)}
          />
          <span>{option}</span>
        </label>
      ))}
    </fieldset>
  );
}
