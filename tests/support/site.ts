import { afterAll, beforeAll } from 'vitest';
import { startLms, type TestLms } from './lms';
import { startServer, type TestServer } from './server';

interface Site {
  server: TestServer;
  lms: TestLms;
}

/** One server and one LMS for all the tests of a file. They outlast the hooks declared later. */
export function useSite(): Site {
  const site = {} as Site;
  beforeAll(async () => {
    site.server = await startServer();
    site.lms = await startLms(site.server);
  });
  afterAll(() => Promise.all([site.server.stop(), site.lms.stop()]));
  return site;
}
