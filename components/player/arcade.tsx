import { type ReactNode, useCallback, useEffect, useMemo, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { GameUi, StartOptions } from '@/components/games/game-ui';
import { readingMs } from '@/components/question/read-aloud';
import { quizOf } from '@/lib/games/quiz';
import type { Opening } from '@/lib/play/protocol';
import { isLocked } from '@/lib/progress/dates';
import { goalAfter } from '@/lib/progress/goal';
import { ClosingScreen } from './closing-screen';
import { useSteady } from './keys';
import { OpeningScreen } from './opening-screen';
import { type Player, PlayerContext } from './player-context';
import { RoundButtons } from './round-buttons';
import type { RoundSession, RoundSnapshot } from './round-session';
import { playNotes, wakeSound } from './sound';
import { Stage } from './stage';
import { TapShield } from './tap-shield';
import { TopBar } from './top-bar';
import type { Trouble } from './trouble';
import type { Language } from './use-language';
import { usePreferences } from './use-preferences';
import { useRound } from './use-round';

// Long enough to see the last move land.
const LINGER_MS = 1500;
const LONGEST_READING_MS = 8000;

/** A round that ends on an answer waits for that answer's feedback to be read. */
function lingerMs({ rules }: GameUi, state: unknown): number {
  const feedback = rules.playsOnAfterGoal ? null : quizOf(state)?.verdict?.feedback;
  return LINGER_MS + Math.min(readingMs(feedback), LONGEST_READING_MS);
}

interface ArcadeProps {
  ui: GameUi;
  opening: Opening;
  language: Language;
  onTrouble(trouble: Trouble): void;
}

const isPracticeRound = ({ round }: RoundSession, { standing }: RoundSnapshot): boolean =>
  round.isPractice || standing?.isPractice === true;

/** Where the pupil stands, given where they stood when this round began. */
function after(
  before: Opening,
  ui: GameUi,
  session: RoundSession,
  snapshot: RoundSnapshot,
): Opening {
  const { state, finished, standing } = snapshot;
  const { goal } = session.round;
  return {
    ...before,
    standing: standing ?? before.standing,
    goal: isPracticeRound(session, snapshot) ? goal : goalAfter(goal, ui.rules.outcome(state)),
    resumable: !finished,
    isUnderWay: !finished,
    last: finished ? { state, seed: session.round.seed } : before.last,
  };
}

/** The three screens of a game, and the services that they share. */
export function Arcade({ ui, opening: loaded, language, onTrouble }: ArcadeProps): ReactNode {
  const t = useTranslations('player');
  const { session, snapshot, schedule, isStartStalled, start } = useRound(
    ui,
    loaded.schedule,
    onTrouble,
  );
  const [preferences, setPreference] = usePreferences(loaded.preferences);
  const [screen, setScreen] = useState<'opening' | 'starting' | 'playing' | 'closing'>('opening');
  const [before, setBefore] = useState(loaded);
  const [mutedThisRound, muteRound] = useState<boolean | null>(null);
  const [announcement, setAnnouncement] = useState({ text: '', count: 0 });

  const closesAfterMs = snapshot?.finished ? lingerMs(ui, snapshot.state) : null;
  const opening = {
    ...(session && snapshot ? after(before, ui, session, snapshot) : before),
    schedule,
  };
  const wasPractice = session !== null && snapshot !== null && isPracticeRound(session, snapshot);
  const isPractice = isLocked(schedule, schedule.now) || (screen !== 'opening' && wasPractice);

  useEffect(() => {
    if (closesAfterMs === null) return;
    const timer = setTimeout(() => setScreen('closing'), closesAfterMs);
    return () => clearTimeout(timer);
  }, [closesAfterMs]);

  const announce = useCallback(
    (text: string) => setAnnouncement(({ count }) => ({ text, count: count + 1 })),
    [],
  );
  const muted = (screen === 'playing' ? mutedThisRound : null) ?? preferences.muted === true;
  const { met, carried } = screen === 'playing' && session ? session.round.goal : opening.goal;
  const { requiredRounds } = opening.standing.rule;
  const player = useMemo<Player>(
    () => ({
      now: () => session?.clock.now() ?? 0,
      pauseClock: (paused) => session?.clock.hold('paused', paused),
      // After the paint, so that sound never holds up a key.
      sound: (notes) => void (muted || setTimeout(playNotes, 0, notes)),
      muted,
      muteRound,
      announce,
      goal: { met, carried },
      requiredRounds,
      isPractice,
      accommodations: loaded.accommodations,
      preferences,
      setPreference,
    }),
    [
      session,
      muted,
      announce,
      met,
      carried,
      requiredRounds,
      isPractice,
      loaded,
      preferences,
      setPreference,
    ],
  );

  async function play(options?: StartOptions<object>): Promise<void> {
    wakeSound();
    setScreen('starting');
    if (!(await start(options))) return setScreen('opening');
    if (session) setBefore(after(before, ui, session, session.read()));
    muteRound(null);
    setScreen('playing');
  }

  function suspend(): void {
    session?.clock.hold('paused', true);
    void session?.sendAll();
    setScreen('opening');
  }

  const chooseLanguage = useSteady((lang: string) => {
    setPreference('lang', lang);
    void language.choose(lang);
  });

  const saving = snapshot?.saving;
  const isUnsaved = saving === 'saving' || saving === 'offline';
  const isHeldUp = isStartStalled || (saving === 'offline' && snapshot?.waiting);
  const notice = language.isAwaited && saving !== 'offline' ? 'language' : saving;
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
          saving={isHeldUp ? 'unreachable' : notice}
          onLocale={chooseLanguage}
        />
        {screen === 'opening' && (
          <OpeningScreen ui={ui} opening={opening} isUnsaved={isUnsaved}>
            {buttons}
          </OpeningScreen>
        )}
        {screen === 'starting' && (
          <main className="screen">
            <p role="status">{t('loading')}</p>
          </main>
        )}
        {screen === 'playing' && session && snapshot && (
          <Stage ui={ui} session={session} snapshot={snapshot} onSuspend={suspend} />
        )}
        {screen === 'closing' && session && snapshot && (
          <ClosingScreen
            ui={ui}
            opening={opening}
            isUnsaved={isUnsaved}
            before={before.standing}
            wasPractice={wasPractice}
            session={session}
            snapshot={snapshot}
          >
            {buttons}
          </ClosingScreen>
        )}
        {session && <TapShield key={screen} />}
        <div className="visually-hidden" aria-live="polite">
          <p key={announcement.count}>{announcement.text}</p>
        </div>
      </div>
    </PlayerContext.Provider>
  );
}
