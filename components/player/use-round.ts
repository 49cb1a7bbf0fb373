import { useEffect, useState, useSyncExternalStore } from 'react';
import type { GameUi, StartOptions } from '@/components/games/game-ui';
import { type ApiRefusal, callApi } from '@/components/ui/api';
import type { OpenRound } from '@/lib/play/protocol';
import { keepTrying } from './keep-trying';
import { useWindowEvent } from './keys';
import { RoundSession, type RoundSnapshot } from './round-session';
import { type Trouble, troubleFrom } from './trouble';
import { sendKeptMoves } from './unsent-moves';

interface Round {
  /** The round being played, or else the last one played on this page. */
  session: RoundSession | null;
  snapshot: RoundSnapshot | null;
  /** A round cannot open without the server. */
  isStartStalled: boolean;
  /** Says whether a round opened. */
  start(options?: StartOptions<object>): Promise<boolean>;
}

const hearNothing = () => (): void => undefined;
const readNothing = (): null => null;

function useSafeLeaving(session: RoundSession | null): void {
  useWindowEvent('beforeunload', (event) => {
    if (session?.hasUnsentWork()) event.preventDefault();
  });
  useWindowEvent('pagehide', () => session?.sendAsPageCloses());
  useEffect(() => {
    const follow = (): void => {
      session?.clock.hold('hidden', document.hidden);
      // A tablet may end a hidden page without another word.
      if (document.hidden) void session?.sendAll();
    };
    follow();
    document.addEventListener('visibilitychange', follow);
    return () => document.removeEventListener('visibilitychange', follow);
  }, [session]);
}

/** Goes on after any moves that another tab on this device has not been able to send. */
async function openRound(seed: string | undefined, onUnreachable: () => void): Promise<OpenRound> {
  const open = (): Promise<OpenRound> =>
    keepTrying(() => callApi<OpenRound>('play/rounds', { seed }), onUnreachable);
  const round = await open();
  return (await sendKeptMoves([round.id], onUnreachable)) ? open() : round;
}

export function useRound(ui: GameUi, onTrouble: (trouble: Trouble) => void): Round {
  const [session, setSession] = useState<RoundSession | null>(null);
  const [isStartStalled, setStartStalled] = useState(false);
  const snapshot = useSyncExternalStore(
    session?.subscribe ?? hearNothing,
    session?.read ?? readNothing,
  );
  useSafeLeaving(session);
  useEffect(() => {
    if (snapshot?.refusal) onTrouble(snapshot.refusal);
  }, [snapshot?.refusal, onTrouble]);

  async function start({ seed, firstMove }: StartOptions<object> = {}): Promise<boolean> {
    try {
      await session?.sendAll();
      if (session?.read().refusal) return false;
      const round = await openRound(seed, () => setStartStalled(true));
      const opened = new RoundSession(ui.rules, round);
      if (firstMove && round.moveCount === 0) opened.play(firstMove);
      setSession(opened);
      return true;
    } catch (refusal) {
      onTrouble(troubleFrom(refusal as ApiRefusal));
      return false;
    } finally {
      setStartStalled(false);
    }
  }
  return { session, snapshot, isStartStalled, start };
}
