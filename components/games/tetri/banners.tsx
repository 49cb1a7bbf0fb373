import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { SolvedFact } from '@/components/question/solved-fact';
import { ownCount } from '@/lib/games/returns';
import type { TetriState } from '@/lib/games/tetri/state';
import './banners.css';

export function LevelBanner({
  state: { ending, landing, level },
}: {
  state: TetriState;
}): ReactNode {
  const t = useTranslations('tetri');
  const bonus = ending ? ending.bonus : (landing?.levelBonus ?? null);
  if (bonus === null) return null;
  return (
    <p className={ending ? 'tetri-banner' : 'tetri-banner passing'}>
      <strong>{ending ? t('gameOver') : t('levelUp', { level })}</strong>
      {bonus > 0 && t('bonus', { bonus })}
    </p>
  );
}

export function EarnedBanner({
  quiz: { deck, asked, verdict },
}: Pick<TetriState, 'quiz'>): ReactNode {
  return (
    verdict?.correct && (
      <div className="tetri-earned passing" aria-hidden="true">
        <SolvedFact question={deck[verdict.index ?? (asked - 1) % ownCount(deck)]} />
      </div>
    )
  );
}
