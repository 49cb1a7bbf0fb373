import { createTranslator } from 'use-intl';
import { describe, expect, it } from 'vitest';
import { chooseLocale, LOCALES } from '@/lib/base/locale';
import { messagesIn } from '@/lib/server/i18n/messages';

function flatten(messages: object, prefix = ''): [string, string][] {
  return Object.entries(messages).flatMap(([key, value]) =>
    typeof value === 'string'
      ? [[prefix + key, value] as [string, string]]
      : flatten(value, `${prefix}${key}.`),
  );
}

const namesIn = (message: string, pattern: RegExp) =>
  [...new Set([...message.matchAll(pattern)].map(([, name]) => name!))].sort();

const english = Object.fromEntries(flatten(messagesIn('en')));

describe.each(LOCALES)('the messages in %s', (locale) => {
  const messages = flatten(messagesIn(locale));

  it('has every message that English has, and no other', () => {
    expect(
      messages
        .filter(([, text]) => text.trim())
        .map(([key]) => key)
        .sort(),
    ).toEqual(Object.keys(english).sort());
  });

  it('formats each from the values that English is given', () => {
    const problems: string[] = [];
    const t = createTranslator({
      locale,
      timeZone: 'UTC',
      messages: messagesIn(locale),
      onError: ({ message }) => problems.push(message),
    });
    for (const [key] of messages) {
      const values = namesIn(english[key]!, /\{\s*(\w+)\s*[,}]/g).map((name) => [name, 2]);
      const tags = namesIn(english[key]!, /<(\w+)>/g).map((name) => [name, String]);
      t.markup(key as never, Object.fromEntries([...values, ...tags]));
    }
    expect(problems).toEqual([]);
  });
});

it.each([
  [['es_mx'], 'es'],
  [['FR-ca'], 'fr'],
  [[undefined, 'de', 'fr;q=0.8'], 'fr'],
  [['$Message.locale'], 'en'],
])('reads the locales %j as %s', (tags, locale) => {
  expect(chooseLocale(...tags)).toBe(locale);
});
