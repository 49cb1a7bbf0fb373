import { createTranslator } from 'use-intl/core';
import { messagesIn } from './messages';

const translate = createTranslator({
  locale: 'en',
  messages: messagesIn('en') as Record<string, Record<string, string>>,
  namespace: 'sets',
});

/** The English wording of what the importer found, for the command line and for API replies. */
export function setsMessage(key: string, values: Record<string, string> = {}): string {
  return translate(key, values);
}
