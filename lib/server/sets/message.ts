import { createTranslator } from 'use-intl/core';
import { messagesIn } from '../i18n/messages';

const messages = messagesIn('en') as Record<string, Record<string, string>>;
const ofImport = createTranslator({ locale: 'en', messages, namespace: 'import' });
const ofSets = createTranslator({ locale: 'en', messages, namespace: 'sets' });

/** The English wording of what the importer found, for the command line and for API replies. */
export function setsMessage(key: string, values: Record<string, string> = {}): string {
  return ofImport.has(key) ? ofImport(key, values) : ofSets(key, values);
}
