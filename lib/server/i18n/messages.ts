import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { AbstractIntlMessages } from 'use-intl';
import type { Locale } from '@/lib/base/locale';
import { appPath } from '@/lib/base/paths';

const loaded = new Map<Locale, AbstractIntlMessages>();

function readArea(locale: Locale, file: string): [string, AbstractIntlMessages] {
  const text = readFileSync(appPath('messages', locale, file), 'utf8');
  return [basename(file, '.json'), JSON.parse(text) as AbstractIntlMessages];
}

/** Every message of a language, under the name of the file that holds it. */
export function messagesIn(locale: Locale): AbstractIntlMessages {
  const messages =
    loaded.get(locale) ??
    Object.fromEntries(
      readdirSync(appPath('messages', locale)).map((file) => readArea(locale, file)),
    );
  loaded.set(locale, messages);
  return messages;
}
