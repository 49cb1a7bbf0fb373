import { writeFileSync } from 'node:fs';
import Bidi from 'selenium-webdriver/bidi/index.js';
import { reservePort } from '../ports';
import { type Driver, startProgram, TOOL_FRAME } from './driver';

// Firefox speaks WebDriver BiDi itself, so it needs no geckodriver, which Debian lacks.

const preferences = (deadPort: number): object => ({
  'browser.contentblocking.category': 'strict',
  // Total Cookie Protection.
  'network.cookie.cookieBehavior': 5,
  // All but loopback goes to a proxy that is not there, so Firefox's own calls reach nobody.
  'network.proxy.type': 1,
  'network.proxy.socks': '127.0.0.1',
  'network.proxy.socks_port': deadPort,
  'network.proxy.socks5_remote_dns': true,
  'network.proxy.failover_direct': false,
  'network.proxy.allow_bypass': false,
  'network.trr.mode': 5,
  'network.dns.disablePrefetch': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.ipc.processPrelaunch.enabled': false,
});

export async function startFirefox(program: string, profile: string): Promise<Driver> {
  const lines = Object.entries(preferences(Number(await reservePort()))).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
  );
  writeFileSync(`${profile}/user.js`, lines.join('\n'));
  const firefox = startProgram(
    program,
    ['--headless', '--no-remote', '--profile', profile, '--remote-debugging-port=0'],
    { HOME: profile, MOZ_HEADLESS_WIDTH: '1366', MOZ_HEADLESS_HEIGHT: '768' },
  );
  const bidi = new Bidi(`${await firefox.printed(/BiDi listening on (\S+)\s/)}/session`);

  async function send(method: string, params: object = {}) {
    const { result, error, message } = await bidi.send({ method, params });
    if (error) throw new Error(`${method}: ${error}: ${message}`);
    return result;
  }

  async function tabs(): Promise<string[]> {
    const { contexts } = await send('browsingContext.getTree', { maxDepth: 0 });
    return contexts.map(({ context }: { context: string }) => context);
  }

  async function evaluate(expression: string, context: string) {
    const target = { context };
    const reply = await send('script.evaluate', { expression, target, awaitPromise: true });
    if (reply.exceptionDetails) throw new Error(reply.exceptionDetails.text);
    return reply.result;
  }

  const problems: string[] = [];
  bidi.on('log.entryAdded', ({ type, text }: Record<string, string>) => {
    if (type === 'javascript') problems.push(text!);
  });
  await send('session.new', { capabilities: {} });
  await send('session.subscribe', { events: ['log.entryAdded'] });
  let tab: string = (await send('browsingContext.create', { type: 'tab' })).context;

  const inTool = async (): Promise<string> =>
    (await evaluate(`${TOOL_FRAME}?.contentWindow`, tab)).value?.context ?? tab;
  const perform = (context: string, type: string, actions: object[]): Promise<void> =>
    send('input.performActions', { context, actions: [{ type, id: type, actions }] });

  return {
    goto: (url) => send('browsingContext.navigate', { context: tab, url, wait: 'interactive' }),
    read: async (script) => (await evaluate(script, await inTool())).value,
    async click(script) {
      const context = await inTool();
      const { sharedId } = await evaluate(script, context);
      await perform(context, 'pointer', [
        { type: 'pointerMove', x: 0, y: 0, origin: { type: 'element', element: { sharedId } } },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]);
    },
    async type(text) {
      const keys = [...text].flatMap((value) => [
        { type: 'keyDown', value },
        { type: 'keyUp', value },
      ]);
      await perform(await inTool(), 'key', keys);
    },
    tabs,
    currentTab: () => Promise.resolve(tab),
    async switchTo(context) {
      await send('browsingContext.activate', { context });
      tab = context;
    },
    async photograph(path) {
      const { data } = await send('browsingContext.captureScreenshot', { context: tab });
      writeFileSync(path, data, 'base64');
    },
    problems: () => problems,
    async quit() {
      await bidi.close();
      await firefox.stop();
    },
  };
}
