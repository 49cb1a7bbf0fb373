import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { MenuProps } from '@/components/games/game-ui';
import { usePlayer } from '@/components/player/player-context';
import { TapShield } from '@/components/player/tap-shield';
import { Icon } from '@/components/ui/icon';
import { STARTING_LEVELS } from '@/lib/games/tetri/levels';
import type { TetriMove, TetriSettings, TetriState } from '@/lib/games/tetri/state';
import { FinalPicture } from './final-picture';
import { GoalInWords } from './goal';
import { LevelChoice } from './level-choice';
import { SeedForm, useFavouriteSeed } from './seed-form';
import { STEP_BY_STEP, USUAL_SPEED, useSpeed } from './speed';
import './menu.css';

type Drawer = 'seed' | 'pict' | 'top';

function Switches(): ReactNode {
  const t = useTranslations('tetri.menu');
  const { muted, setPreference } = usePlayer();
  const speed = useSpeed();
  const isStepByStep = speed.value === STEP_BY_STEP;
  return (
    <>
      <button
        className="button small"
        aria-pressed={!muted}
        onClick={() => setPreference('muted', !muted)}
      >
        {t('sound')}
      </button>
      {!speed.isFixed && (
        <button
          className="button small"
          aria-pressed={isStepByStep}
          title={t('stepByStepHint')}
          onClick={() => speed.set(isStepByStep ? USUAL_SPEED : STEP_BY_STEP)}
        >
          {t('stepByStep')}
        </button>
      )}
    </>
  );
}

export function TetriMenu(props: MenuProps<TetriSettings, TetriMove, TetriState>): ReactNode {
  const { settings, classSeed, bestScore, last, justFinished, start } = props;
  const t = useTranslations('tetri.menu');
  const tPlayer = useTranslations('player');
  const levels = STARTING_LEVELS.slice(settings.lowestLevel - 1, settings.highestLevel);
  const [level, setLevel] = useState(
    levels.find((allowed) => allowed === last?.state.startingLevel) ?? settings.lowestLevel,
  );
  const favourite = useFavouriteSeed();
  const [seed, setSeed] = useState(last?.seed ?? favourite ?? '');
  // Undefined until one has been opened.
  const [drawer, setDrawer] = useState<Drawer | null>();
  const offered = { seed: classSeed === null, pict: last !== null, top: true };
  const firstMove = { type: 'level', level } as const;

  return (
    <div className="tetri-menu">
      {!drawer && <LevelChoice levels={levels} level={level} onChange={setLevel} />}
      <div className="row round-buttons main-buttons">
        <button className="button primary big" onClick={() => start({ firstMove })}>
          <Icon name="play" /> {justFinished ? t('new') : tPlayer('start')}
        </button>
        {seed && (
          <button className="button big" onClick={() => start({ seed, firstMove })}>
            {t('same')}
          </button>
        )}
      </div>
      <div className="row tetri-extras">
        {(['seed', 'pict', 'top'] as const)
          .filter((name) => offered[name])
          .map((name) => (
            <button
              key={name}
              className="button small"
              aria-expanded={drawer === name}
              onClick={() => setDrawer(drawer === name ? null : name)}
            >
              {t(name)}
            </button>
          ))}
        <Switches />
      </div>
      {drawer === 'seed' && <SeedForm seed={seed} onChange={setSeed} />}
      {drawer === 'pict' && last && <FinalPicture state={last.state} />}
      {drawer === 'top' && <p className="tally">{t('topScore', { score: bestScore ?? 0 })}</p>}
      {!drawer && <GoalInWords goal={settings.goal} />}
      {drawer !== undefined && <TapShield key={String(drawer)} />}
    </div>
  );
}
