import { createTranslator } from 'use-intl/core';
import { messagesIn } from './messages';

const translate = createTranslator({
  locale: 'en',
  messages: messagesIn('en') as Record<string, string>,
});

/** The English wording of what the importer found, for the command line and for API replies. */
export function setsMessage(key: string, values: Record<string, string> = {}): string {
  const area = translate.has(`import.${key}`) ? 'import' : 'sets';
  return translate(`${area}.${key}`, values);
}
