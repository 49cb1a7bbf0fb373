import type { WorkerEvents } from 'graphile-worker';

const REST_MS = 100;

/**
 * Has workers ask for a job one at a time, so that none overfills a share, and rest when there was
 * none. Otherwise each new job wakes every idle worker, and their queries cost a fifth of all play.
 * The function that this gives resolves at the caller's turn.
 */
export function takeTurns(events: WorkerEvents): () => Promise<void> {
  let lastTurn = Promise.resolve();
  let endTurn = (): void => undefined;
  let rest: NodeJS.Timeout | undefined;
  let restMs = REST_MS;

  function passOn(): void {
    clearTimeout(rest);
    rest = undefined;
    endTurn();
  }
  // The next worker resumes only once this one has called its task, which counts it.
  events.on('job:start', passOn);
  events.on('worker:getJob:error', passOn);
  events.on('worker:getJob:empty', () => (rest = setTimeout(passOn, restMs)));
  // Its share has room again.
  events.on('job:complete', () => rest && passOn());
  // A worker cannot stop before it has had its turn.
  events.on('worker:release', () => (restMs = 0));

  return () => {
    const before = lastTurn;
    let end: () => void;
    lastTurn = new Promise((resolve) => (end = resolve));
    return before.then(() => void (endTurn = end));
  };
}
