import { type ReactNode, useEffect, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useLatest } from '@/components/player/keys';
import { type Note, usePlayer } from '@/components/player/player-context';
import { melody } from '@/components/player/sound';
import { useReadAloud } from '@/components/question/read-aloud';
import { boundsOf } from '@/lib/games/tetri/pieces';
import type { TetriState } from '@/lib/games/tetri/state';
import { countHoles, dropped, HEIGHT, settle } from '@/lib/games/tetri/well';

const THUD = melody([-19], 70);
const RISING = [3, 7, 10, 15, 19, 22];
const LEVEL_UP = melody([3, 7, 10, 15, 10, 15, 19, 22, 27], 90);
const GAME_OVER = melody([3, -2, -5, -9], 190);

function notesFor({ landing, ending }: TetriState): Note[] {
  if (ending) return GAME_OVER;
  if (!landing || landing.erased.length === 0) return THUD;
  return landing.levelBonus === null
    ? melody(RISING.slice(0, landing.erased.length + 2), 60)
    : LEVEL_UP;
}

/** Where the piece is, and what dropping it now would do. Columns and rows count from 1. */
function PieceInWords({ state: { well, piece } }: { state: TetriState }): ReactNode {
  const t = useTranslations('tetri.told');
  const resting = dropped(well, piece);
  const { left, right, bottom } = boundsOf(resting);
  const after = settle(well, resting);
  return t('piece', {
    shape: piece.shape,
    turns: piece.turns,
    left: left + 1,
    right: right + 1,
    row: HEIGHT - bottom,
    above: resting.row - piece.row,
    gaps: Math.max(0, countHoles(after.well) - countHoles(well)),
    lines: after.erased.length,
  });
}

/** Tells each landing by sound and in words. With `describes`, it tells every move too. */
export function Narration({
  state,
  describes,
}: {
  state: TetriState;
  describes: boolean;
}): ReactNode {
  const t = useTranslations('tetri.told');
  const { sound } = usePlayer();
  const { landing, ending, pieces, level, linesToGo, score, quiz } = state;
  const [piecesAtFirst] = useState(pieces);
  const readAloud = useReadAloud();
  const tell = useLatest(() => {
    if (pieces > piecesAtFirst && ending?.kind !== 'aborted') sound(notesFor(state));
    const hasBanner = ending ?? (pieces > piecesAtFirst && landing?.levelBonus !== null);
    if (hasBanner) readAloud(news(), 'next');
  });
  useEffect(() => tell.current(), [pieces, ending?.kind, tell]);

  function news(): string {
    if (ending) return t('over', { score });
    if (!landing) return '';
    if (landing.levelBonus !== null) return t('level', { level, linesToGo, score });
    const lines = landing.erased.length;
    return lines > 0 || describes ? t('landed', { lines, linesToGo, score }) : '';
  }
  return (
    <div className="visually-hidden" aria-live="polite">
      <p>{news()}</p>
      <p>{describes && !ending && !quiz.open && <PieceInWords state={state} />}</p>
    </div>
  );
}
