import { ApiRefusal } from '@/components/ui/api';

const LONGEST_WAIT_MS = 4000;

function pauseUntilOnline(longestMs: number): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      removeEventListener('online', end);
      resolve();
    };
    const timer = setTimeout(end, longestMs);
    addEventListener('online', end);
  });
}

/** Repeats a harmless request until the server answers it. Only a refusal is thrown. */
export async function keepTrying<Reply>(
  request: () => Promise<Reply>,
  onUnreachable: () => void,
): Promise<Reply> {
  for (let waitMs = 500; ; waitMs = Math.min(waitMs * 2, LONGEST_WAIT_MS)) {
    try {
      return await request();
    } catch (error) {
      if (error instanceof ApiRefusal) throw error;
      onUnreachable();
      // Spread out, so that a whole school does not come back in the same instant.
      await pauseUntilOnline(waitMs * (0.5 + Math.random()));
    }
  }
}
