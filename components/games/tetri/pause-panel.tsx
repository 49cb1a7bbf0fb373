import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { usePlayer } from '@/components/player/player-context';
import { useFocusWhen } from '@/components/question/answer-entry';
import { Icon } from '@/components/ui/icon';
import './pause-panel.css';

interface PausePanelProps {
  /** The game was suspended, and waits for a first key. */
  isReturning: boolean;
  onResume(): void;
  onSuspend(): void;
  onAbort(): void;
}

export function PausePanel({
  isReturning,
  onResume,
  onSuspend,
  onAbort,
}: PausePanelProps): ReactNode {
  const t = useTranslations('tetri.pause');
  const { muted, muteRound } = usePlayer();
  const [isAborting, setAborting] = useState(false);
  const resume = useFocusWhen<HTMLButtonElement>(true);
  return (
    <div className="card tetri-pause" role="group" aria-label={t('title')}>
      <h2>{t(isReturning ? 'welcome' : 'title')}</h2>
      <button ref={resume} className="button primary" onClick={onResume}>
        <Icon name="play" /> {t('resume')}
      </button>
      <button className="button" onClick={() => muteRound(!muted)}>
        <Icon name={muted ? 'muted' : 'sound'} /> {t(muted ? 'soundOff' : 'soundOn')}
      </button>
      <button className="button" onClick={onSuspend}>
        {t('suspend')}
      </button>
      <button className="button danger" onClick={isAborting ? onAbort : () => setAborting(true)}>
        {t(isAborting ? 'reallyAbort' : 'abort')}
      </button>
      <p className="hint tetri-keys">{t('keys')}</p>
    </div>
  );
}
