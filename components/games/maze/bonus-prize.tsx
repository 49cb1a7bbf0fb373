import { type ReactNode, useEffect } from 'react';
import { useTranslations } from 'use-intl';
import { useReadAloud } from '@/components/question/read-aloud';
import { isCleared, showsPrizes } from '@/lib/games/maze/bonus';
import type { MazeState } from '@/lib/games/maze/rules';
import { at, StarsWon } from './prizes';

interface BonusPrizeProps {
  cell: number;
  isDisabled: boolean;
  walkTo(cell: number): void;
}

/** It is wrapped, since its fact need not be of the table that the token wears. */
export function BonusPrize({ cell, isDisabled, walkTo }: BonusPrizeProps): ReactNode {
  const t = useTranslations('maze');
  return (
    <button
      className="maze-cell maze-object maze-bonus"
      style={at(cell)}
      aria-label={t('bonus.goTo')}
      disabled={isDisabled}
      onClick={() => walkTo(cell)}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true" stroke="var(--ink)" strokeLinejoin="round">
        <circle cx="12" cy="12" r="11.5" fill="var(--token)" />
        <path d="M6 12h12v7H6zM5 8.5h14V12H5z" fill="var(--candy-1)" />
        <path d="M10.5 8.5h3V19h-3zM12 8.5C9 1 4 8 12 8.5C15 1 20 8 12 8.5" fill="#fff" />
      </svg>
    </button>
  );
}

/** The stars won, or why a bonus prize is the only one on the board. */
export function StarsOrBonus({ state }: { state: MazeState }): ReactNode {
  const t = useTranslations('maze.bonus');
  const readAloud = useReadAloud();
  const moment = !showsPrizes(state) ? 'first' : isCleared(state) ? 'last' : 'new';
  const words = state.bonus === undefined ? '' : t(moment);
  useEffect(() => {
    if (words) readAloud(words, 'next');
  }, [words, readAloud]);
  const isAlone = words !== '' && moment !== 'new';
  return (
    <>
      {!isAlone && <StarsWon objects={state.objects} />}
      <p className={isAlone ? 'maze-caption' : 'visually-hidden'} aria-live="polite">
        {words}
      </p>
    </>
  );
}
