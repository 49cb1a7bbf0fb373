import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from '@playwright/test';

// The other browser tests prove nothing about blocked cookies unless this one passes.
test('the test browser blocks third-party cookies', async ({ page }) => {
  const server = createServer((request, response) => {
    response.setHeader('content-type', 'text/html');
    if (request.url === '/set') response.setHeader('set-cookie', 'seen=1; SameSite=None; Secure');
    const frame = `<iframe src="http://localhost:${port}/echo"></iframe>`;
    response.end(request.url === '/frame' ? frame : `Cookie: ${request.headers.cookie ?? 'none'}`);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;

  await page.goto(`http://localhost:${port}/set`);
  await page.goto(`http://localhost:${port}/echo`);
  await expect(page.locator('body')).toHaveText('Cookie: seen=1');
  await page.goto(`http://127.0.0.1:${port}/frame`);
  await expect(page.frameLocator('iframe').locator('body')).toHaveText('Cookie: none');
  server.close();
});
