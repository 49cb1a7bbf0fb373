import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import type { GameUi } from '@/components/games/game-ui';
import { type ApiRefusal, callApi } from '@/components/ui/api';
import { MessagePage } from '@/components/ui/message-page';
import { switchLanguage } from '@/components/ui/switch-language';
import type { Opening } from '@/lib/progress/play-protocol';
import { Arcade } from './arcade';
import { keepTrying } from './keep-trying';
import './player.css';

// The round can go on, from where the server has it.
const RECOVERABLE = ['played-elsewhere', 'moves-missing', 'illegal-move', 'rules-changed'];

/** Reads where the pupil stands, and reads it again whenever this tab's copy turns out stale. */
export function PlayerPage({ ui, token }: { ui: GameUi; token: string }): ReactNode {
  const t = useTranslations('player');
  const locale = useLocale();
  const [opening, setOpening] = useState<Opening | null>(null);
  const [trouble, setTrouble] = useState<string | null>(null);

  const load = useCallback((): void => {
    setOpening(null);
    setTrouble(null);
    keepTrying(
      () => callApi<Opening>(token, 'play/opening'),
      () => setTrouble('offline'),
    ).then(
      (loaded) => {
        const { lang = locale } = loaded.preferences;
        if (lang !== locale && switchLanguage(String(lang))) return;
        setTrouble(null);
        setOpening(loaded);
      },
      (refusal: ApiRefusal) => setTrouble(refusal.code),
    );
  }, [token, locale]);
  useEffect(load, [load]);

  if (trouble) {
    const isRecoverable = RECOVERABLE.includes(trouble);
    const words = t.has(`trouble.${trouble}`) ? trouble : isRecoverable ? 'out-of-step' : 'other';
    return (
      <MessagePage title={t(`trouble.${words}.title`)}>
        <p role="alert">{t(`trouble.${words}.text`)}</p>
        {isRecoverable && (
          <button className="button primary big" onClick={load}>
            {t('carryOn')}
          </button>
        )}
      </MessagePage>
    );
  }
  if (!opening) return <MessagePage title={t('loading')} />;
  return <Arcade ui={ui} token={token} opening={opening} onRefusal={setTrouble} />;
}
