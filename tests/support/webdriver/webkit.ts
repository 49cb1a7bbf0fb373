import { writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { reservePort } from '../ports';
import { type Driver, startProgram, TOOL_FRAME } from './driver';
import { startWatchingProxy } from './watching-proxy';

// With every cookie otherwise allowed, whatever is blocked is blocked by tracking prevention.
const ARGUMENTS = ['--automation', '--enable-itp', '--cookies-policy=always'];

export async function startWebKit(program: string, profile: string): Promise<Driver> {
  const screen = startProgram('Xvfb', ['-displayfd', '1', '-screen', '0', '1366x768x24']);
  const port = await reservePort();
  const server = startProgram(program, [`--port=${port}`], {
    DISPLAY: `:${await screen.printed(/^(\d+)\n/m)}`,
    GDK_BACKEND: 'x11',
    HOME: profile,
    NO_AT_BRIDGE: '1',
  });
  const url = `http://127.0.0.1:${port}`;
  await expect(() => fetch(`${url}/status`)).toPass();
  const proxy = await startWatchingProxy();
  const options = { args: [...ARGUMENTS, `--proxy=${proxy.url}`] };
  const browser = WebDriver.createSession(
    new Executor(new HttpClient(url)),
    new Capabilities({ 'webkitgtk:browserOptions': options }),
  );
  await browser.manage().window().setRect({ width: 1366, height: 768 });

  async function evaluate(script: string) {
    await browser.switchTo().defaultContent();
    const frame = await browser.executeScript(`return ${TOOL_FRAME}`);
    if (frame) await browser.switchTo().frame(frame);
    return browser.executeScript(`return ${script}`);
  }

  return {
    goto: (address) => browser.get(address),
    read: evaluate,
    click: async (script) => (await evaluate(script)).click(),
    type: (text) => browser.actions().sendKeys(text).perform(),
    tabs: () => browser.getAllWindowHandles(),
    currentTab: () => browser.getWindowHandle(),
    switchTo: (tab) => browser.switchTo().window(tab),
    async photograph(path) {
      await browser.switchTo().defaultContent();
      writeFileSync(path, await browser.takeScreenshot(), 'base64');
    },
    problems: () => proxy.problems,
    async quit() {
      await server.stop();
      await screen.stop();
      proxy.stop();
    },
  };
}
