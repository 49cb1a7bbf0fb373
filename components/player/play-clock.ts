import { MAX_PLAYING_MS } from '@/lib/games/game';

/** Playing time: it runs only while nothing holds it, such as a hidden tab or a pause. */
export class PlayClock {
  private readonly holds = new Set<string>();
  private runningSince = performance.now();

  constructor(private bankedMs: number) {}

  now(): number {
    const runningMs = this.holds.size > 0 ? 0 : performance.now() - this.runningSince;
    // The server would refuse every move timed later, and the round could never end.
    return Math.min(Math.round(this.bankedMs + runningMs), MAX_PLAYING_MS);
  }

  hold(reason: 'hidden' | 'paused' | 'menu' | 'server' | 'over', isHeld: boolean): void {
    this.bankedMs = this.now();
    this.runningSince = performance.now();
    if (isHeld) this.holds.add(reason);
    else this.holds.delete(reason);
  }
}
