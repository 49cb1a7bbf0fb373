import { mkdirSync, writeFileSync } from 'node:fs';
import { type BrowserContext, chromium, type Locator, type Page } from '@playwright/test';
import { browserOptions } from '@/scripts/browser';

const BLOCK = 2;

export const NEW_WINDOW = { name: 'Open in a new window' };

/** A browser that denies the tool every cookie inside the LMS's pages, partitioned or not. */
export function openWithoutFrameCookies(profile: string): Promise<BrowserContext> {
  const cookies = { 'localhost,127.0.0.1': { setting: BLOCK } };
  mkdirSync(`${profile}/Default`, { recursive: true });
  writeFileSync(
    `${profile}/Default/Preferences`,
    JSON.stringify({ profile: { content_settings: { exceptions: { cookies } } } }),
  );
  return chromium.launchPersistentContext(profile, browserOptions());
}

export async function pressForNewPage(control: Locator): Promise<Page> {
  const opening = control.page().context().waitForEvent('page');
  await control.click();
  return opening;
}
