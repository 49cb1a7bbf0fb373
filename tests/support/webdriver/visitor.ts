import { expect } from '@playwright/test';
import type { Driver } from './driver';

// A page may be replaced between any two commands, so every look at one is repeated until it holds.
const PATIENCE = { timeout: 60_000, intervals: [100] };

/** Runs in the page: the first control of that name that a click would reach. */
function findControl(pattern: string): Element | undefined {
  const controls = document.querySelectorAll<HTMLElement>('a[href], button, label, input');
  return [...controls].find((control) => {
    const name = control.getAttribute('aria-label') ?? control.innerText;
    if (!new RegExp(pattern).test(name.trim()) || control.matches(':disabled')) return false;
    control.scrollIntoView({ block: 'center', behavior: 'instant' });
    const { x, y, width, height } = control.getBoundingClientRect();
    return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
}

/** Someone at a browser, who reads what it shows and presses what they can see. */
export class Visitor {
  constructor(readonly driver: Driver) {}

  /** Waits until the script's value matches, and gives the match. */
  async finds(script: string, pattern: RegExp): Promise<RegExpExecArray> {
    let value = '';
    await expect(async () => {
      value = await this.driver.read(`String(${script})`);
      expect(value).toMatch(pattern);
    }).toPass(PATIENCE);
    return pattern.exec(value)!;
  }

  sees(pattern: RegExp): Promise<RegExpExecArray> {
    return this.finds('document.body.innerText', pattern);
  }

  /** Waits until the control has stopped moving, and clicks it once. */
  async presses(name: RegExp): Promise<void> {
    const control = `(${findControl})(${JSON.stringify(name.source)})`;
    const place = `JSON.stringify(${control}?.getBoundingClientRect() ?? document.body.innerText)`;
    let last = '';
    await expect(async () => {
      const before = last;
      last = await this.driver.read(place);
      expect(last, `a control named ${name}`).toMatch(/^\{/);
      expect(last).toBe(before);
    }).toPass(PATIENCE);
    await this.driver.click(control);
  }

  /** Presses a control that opens a tab, goes there, and gives the tab's id. */
  async followsToNewTab(name: RegExp): Promise<string> {
    const before = await this.driver.tabs();
    await this.presses(name);
    await expect.poll(() => this.driver.tabs()).toHaveLength(before.length + 1);
    const tab = (await this.driver.tabs()).find((each) => !before.includes(each))!;
    await this.driver.switchTo(tab);
    return tab;
  }
}
