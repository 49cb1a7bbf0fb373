import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { GameGallery } from '@/components/home/game-gallery';
import '@/components/home/home.css';
import { Mascot } from '@/components/ui/mascot';
import { MessagesFor } from '@/components/ui/messages-for';
import { settings } from '@/lib/base/settings';
import { GAME_IDS } from '@/lib/games/registry';

export default function Home(): ReactNode {
  const t = useTranslations('site.home');
  const { practiceLmsUrl } = settings();
  return (
    <main className="page home">
      <h1>
        <Mascot size={72} gaze={[1, 0]} /> Fact Arcade
      </h1>
      <p className="home-pitch">{t('pitch')}</p>
      {practiceLmsUrl && (
        <a className="button primary big" href={practiceLmsUrl}>
          {t('practice')}
        </a>
      )}
      <p className="muted">{t(practiceLmsUrl ? 'practiceHint' : 'fromCourse')}</p>
      <MessagesFor areas={GAME_IDS.flatMap((game) => [game, `${game}-teacher`])}>
        <GameGallery />
      </MessagesFor>
      <a className="button quiet" href="/admin">
        {t('admin')}
      </a>
    </main>
  );
}
