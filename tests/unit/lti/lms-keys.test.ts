import { expect, onTestFinished, test, vi } from 'vitest';
import { keysOf } from '@/lib/lti/launch/lms-keys';
import type { Lms } from '@/lib/store/lti/registrations';
import { startBareLms } from '../../support/lms';

test('unknown key ids cannot flood the LMS, nor stop its keys from being renewed', async () => {
  const lms = await startBareLms();
  onTestFinished(() => lms.stop());
  const keys = keysOf({ id: '1', keysUrl: `${lms.url}/keys`, trustedHosts: ['127.0.0.1'] } as Lms);
  const find = async (kid?: string) => keys({ alg: 'RS256', kid }, { payload: '', signature: '' });
  const { kid } = lms.school.keys[0]!;
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());

  await find(kid);
  vi.advanceTimersByTime(599_000);
  lms.interference.fault = () => 'outage';
  for (let count = 0; count < 40; count++) await expect(find('unknown')).rejects.toThrow();
  expect(lms.calls).toHaveLength(31);

  delete lms.interference.fault;
  vi.advanceTimersByTime(2000);
  await expect(find(kid)).resolves.toMatchObject({ type: 'public' });
  expect(lms.calls).toHaveLength(32);
});
