import { expect, onTestFinished, test, vi } from 'vitest';
import { refreshRoster } from '@/lib/lti/roster';
import { saveRoster } from '@/lib/store/lti/roster';

const lms = vi.hoisted(() => ({ pages: 0 }));

vi.mock('@/lib/store/database/clock');
vi.mock('@/lib/store/lti/groups');
vi.mock('@/lib/store/lti/roster');
vi.mock('@/lib/store/lti/contexts', () => ({ findContext: () => ({ rosterUrl: 'page 0' }) }));
vi.mock('@/lib/lti/platform', () => ({
  isInService: () => true,
  callService() {
    vi.advanceTimersByTime(9000);
    return { members: [], next: `page ${++lms.pages}` };
  },
}));

test('a roster whose pages keep coming is given up after two minutes, and stores nothing', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const reading = refreshRoster('course', new AbortController().signal);
  await expect(reading).rejects.toThrow('took too long');
  expect(lms.pages).toBe(14);
  expect(saveRoster).not.toHaveBeenCalled();
});
