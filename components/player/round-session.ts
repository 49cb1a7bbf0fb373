import { ApiRefusal, callApi } from '@/components/ui/api';
import { IllegalMove, type Rules, type Timed } from '@/lib/games/game';
import type { OpenRound, Receipt, Standing } from '@/lib/progress/play-protocol';
import { keepTrying } from './keep-trying';
import { PlayClock } from './play-clock';

// Answers go at once. Other moves can wait for company.
export const SEND_AFTER_MS = 5000;
// Small enough for a browser to send as its page closes.
const MOVES_A_BATCH = 200;

export interface RoundSnapshot {
  state: unknown;
  finished: boolean;
  /** The playing time at the latest move. */
  elapsedMs: number;
  /** A move is with the server, which alone can judge it. */
  waiting: boolean;
  saving: 'untouched' | 'saving' | 'saved' | 'offline';
  /** Known once the finished round is committed. */
  standing: Standing | null;
  /** The code of a refusal, after which this copy of the round is of no more use. */
  refusal: string | null;
}

/** One round in the browser: plays moves at once, and sends them until the server has them all. */
export class RoundSession {
  readonly clock: PlayClock;
  private snapshot: RoundSnapshot;
  private readonly listeners = new Set<() => void>();
  private unsent: Timed<object>[] = [];
  private savedCount: number;
  /** How many moves must be stored for every answer, and the round's end, to be safe. */
  private urgentCount = 0;
  private sending: Promise<void> | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly token: string,
    private readonly rules: Rules<unknown, object, unknown>,
    readonly round: OpenRound,
  ) {
    this.clock = new PlayClock(round.elapsedMs);
    this.savedCount = round.moveCount;
    this.snapshot = {
      state: round.state,
      finished: false,
      elapsedMs: round.elapsedMs,
      waiting: false,
      saving: 'untouched',
      standing: null,
      refusal: null,
    };
  }

  readonly read = (): RoundSnapshot => this.snapshot;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly play = (untimed: object): void => {
    const { state, finished, waiting, refusal } = this.snapshot;
    if (finished || waiting || refusal) return;
    const move = { ...untimed, at: this.clock.now() };
    const needsServer = this.rules.needsServer(state, move);
    const step = needsServer ? { state } : this.stepIfLegal(move);
    if (!step) return;

    this.unsent.push(move);
    this.update({ state: step.state, elapsedMs: move.at, waiting: needsServer });
    if (needsServer || step.answer || this.snapshot.finished) {
      this.makeUrgent();
      // The move is painted first.
      setTimeout(() => void (this.savedCount < this.urgentCount && this.send()));
    } else {
      this.timer ??= setTimeout(() => void this.send(), SEND_AFTER_MS);
    }
  };

  /** Whether leaving now would lose more than a few steps. */
  hasUnsentWork(): boolean {
    const { refusal, saving } = this.snapshot;
    return !refusal && (this.savedCount < this.urgentCount || saving === 'offline');
  }

  /** Resolves once every move played so far is stored, or the round is refused. */
  async sendAll(): Promise<void> {
    if (this.unsent.length > 0) this.makeUrgent();
    while (this.unsent.length > 0 && !this.snapshot.refusal) await this.send();
  }

  /** For a page that is closing. It may overlap a request under way, which the server allows. */
  sendAsPageCloses(): void {
    if (this.unsent.length > 0) this.post().catch(() => undefined);
  }

  /** From now on the pupil is not told "saved" until every move so far is stored. */
  private makeUrgent(): void {
    this.urgentCount = this.savedCount + this.unsent.length;
    if (this.snapshot.saving !== 'offline') this.update({ saving: 'saving' });
  }

  private stepIfLegal(move: Timed<object>): ReturnType<typeof this.rules.step> | null {
    try {
      return this.rules.step(this.snapshot.state, move);
    } catch (error) {
      // A key pressed just as the state moved on.
      if (error instanceof IllegalMove) return null;
      throw error;
    }
  }

  private update(changes: Partial<RoundSnapshot>): void {
    const next = { ...this.snapshot, ...changes };
    this.snapshot = { ...next, finished: this.rules.outcome(next.state).finished };
    this.clock.hold('server', next.waiting);
    this.clock.hold('over', this.snapshot.finished);
    this.listeners.forEach((listener) => listener());
  }

  private async post(): Promise<Receipt & { sentCount: number }> {
    const batch = { from: this.savedCount, moves: this.unsent.slice(0, MOVES_A_BATCH) };
    const receipt = await callApi<Receipt>(this.token, `play/rounds/${this.round.id}/moves`, batch);
    return { ...receipt, sentCount: batch.moves.length };
  }

  private send(): Promise<void> {
    return (this.sending ??= this.sendWhileUrgent().finally(() => (this.sending = null)));
  }

  private async sendWhileUrgent(): Promise<void> {
    clearTimeout(this.timer);
    try {
      do {
        this.accept(
          await keepTrying(
            () => this.post(),
            () => this.update({ saving: 'offline' }),
          ),
        );
      } while (this.savedCount < this.urgentCount || this.unsent.length >= MOVES_A_BATCH);
      this.timer =
        this.unsent.length > 0 ? setTimeout(() => void this.send(), SEND_AFTER_MS) : undefined;
    } catch (error) {
      if (!(error instanceof ApiRefusal)) throw error;
      this.update({ refusal: error.code });
    }
  }

  private accept({ moveCount, sentCount, state, standing }: Receipt & { sentCount: number }): void {
    this.savedCount += sentCount;
    this.unsent = this.unsent.slice(sentCount);
    if (moveCount !== this.savedCount) throw new ApiRefusal(409, 'played-elsewhere', '');
    const isAllSaved = this.unsent.length === 0;
    if (this.snapshot.waiting && isAllSaved) this.update({ state, waiting: false });
    this.update({
      saving: this.savedCount < this.urgentCount ? 'saving' : 'saved',
      standing: this.snapshot.finished && isAllSaved ? (standing ?? null) : null,
    });
  }
}
