import { type ReactNode, useCallback, useEffect, useMemo, useState } from 'react';
import type { GameUi, StartOptions } from '@/components/games/game-ui';
import { switchLanguage } from '@/components/ui/switch-language';
import type { Opening } from '@/lib/progress/play-protocol';
import { ClosingScreen } from './closing-screen';
import { useSteady } from './keys';
import { OpeningScreen } from './opening-screen';
import { type Player, PlayerContext } from './player-context';
import { RoundButtons } from './round-buttons';
import type { RoundSession, RoundSnapshot } from './round-session';
import { playNotes, wakeSound } from './sound';
import { Stage } from './stage';
import { TopBar } from './top-bar';
import { usePreferences } from './use-preferences';
import { useRound } from './use-round';

// Long enough to see the last move land.
const LINGER_MS = 1500;

interface ArcadeProps {
  ui: GameUi;
  token: string;
  opening: Opening;
  onRefusal(code: string): void;
}

/** Where the pupil stands, given where they stood when this round began. */
function after(
  before: Opening,
  ui: GameUi,
  session: RoundSession,
  snapshot: RoundSnapshot,
): Opening {
  const { state, finished, standing } = snapshot;
  if (!finished) return { ...before, resumable: true };
  const { carriesOver, progress } = ui.rules.outcome(state);
  return {
    ...before,
    standing: standing ?? before.standing,
    carried: before.carried + (carriesOver ? progress : 0),
    resumable: false,
    last: { state, seed: session.round.seed },
  };
}

/** The three screens of a game, and the services that they share. */
export function Arcade({ ui, token, opening: loaded, onRefusal }: ArcadeProps): ReactNode {
  const { session, snapshot, isStartStalled, start } = useRound(ui, token, onRefusal);
  const [preferences, setPreference] = usePreferences(token, loaded.preferences);
  const [screen, setScreen] = useState<'opening' | 'playing' | 'closing'>('opening');
  const [before, setBefore] = useState(loaded);
  const [mutedThisRound, muteRound] = useState<boolean | null>(null);
  const [announcement, setAnnouncement] = useState({ text: '', count: 0 });

  const finished = snapshot?.finished ?? false;
  const opening = session && snapshot ? after(before, ui, session, snapshot) : before;

  useEffect(() => {
    if (!finished) return;
    const timer = setTimeout(() => setScreen('closing'), LINGER_MS);
    return () => clearTimeout(timer);
  }, [finished]);

  const announce = useCallback(
    (text: string) => setAnnouncement(({ count }) => ({ text, count: count + 1 })),
    [],
  );
  const muted = (screen === 'playing' ? mutedThisRound : null) ?? preferences.muted === true;
  const player = useMemo<Player>(
    () => ({
      now: () => session?.clock.now() ?? 0,
      pauseClock: (paused) => session?.clock.hold('paused', paused),
      // After the paint, so that sound never holds up a key.
      sound: (notes) => void (muted || setTimeout(playNotes, 0, notes)),
      muted,
      muteRound,
      announce,
      carried: before.carried,
      accommodations: loaded.accommodations,
      preferences,
      setPreference: (name, value) => void setPreference(name, value),
    }),
    [session, muted, announce, before, loaded, preferences, setPreference],
  );

  async function play(options?: StartOptions<object>): Promise<void> {
    wakeSound();
    if (!(await start(options))) return;
    if (session) setBefore(after(before, ui, session, session.read()));
    muteRound(null);
    setScreen('playing');
  }

  function suspend(): void {
    session?.clock.hold('paused', true);
    void session?.sendAll();
    setScreen('opening');
  }

  const chooseLanguage = useSteady(async (lang: string) => {
    await session?.sendAll();
    await setPreference('lang', lang);
    switchLanguage(lang);
  });

  const isHeldUp = isStartStalled || (snapshot?.saving === 'offline' && snapshot.waiting);
  const buttons = (
    <RoundButtons
      ui={ui}
      opening={opening}
      justFinished={screen === 'closing'}
      onStart={(options) => void play(options)}
      onLeave={() => setScreen('opening')}
    />
  );
  return (
    <PlayerContext.Provider value={player}>
      <div className={loaded.accommodations.largeText ? 'player large-text' : 'player'}>
        <TopBar
          title={opening.title}
          showsClock={screen === 'playing'}
          saving={isHeldUp ? 'unreachable' : snapshot?.saving}
          onLocale={chooseLanguage}
        />
        {screen === 'opening' && (
          <OpeningScreen ui={ui} token={token} opening={opening}>
            {buttons}
          </OpeningScreen>
        )}
        {screen === 'playing' && session && snapshot && (
          <Stage ui={ui} session={session} snapshot={snapshot} onSuspend={suspend} />
        )}
        {screen === 'closing' && session && snapshot && (
          <ClosingScreen
            ui={ui}
            token={token}
            opening={opening}
            before={before.standing}
            session={session}
            snapshot={snapshot}
          >
            {buttons}
          </ClosingScreen>
        )}
        <div className="visually-hidden" aria-live="polite">
          <p key={announcement.count}>{announcement.text}</p>
        </div>
      </div>
    </PlayerContext.Provider>
  );
}
